//! What the journal may tell of battles.

use battles::{PerSide, Side};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Battles, Event, Wargame,
    event::BattleVerdict,
    view::{Ranking, day_until},
};
use crate::{
    journal::{Tell, Teller},
    kernel::{Position, Target},
    record::Record,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "BattleFact")]
pub struct Fact {
    /// Or the engagement.
    pub battle: Span,
    /// The engagement that the battle is a table of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub engagement: Option<Span>,
    #[serde(flatten)]
    pub news: Box<News>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "BattleNews")]
pub enum News {
    Begun {
        armies: PerSide<String>,
        mission: String,
        game: String,
        legends_side: Option<Side>,
        stakes: Vec<Span>,
    },
    Decided {
        armies: PerSide<String>,
        /// `null` for a draw.
        winner: Option<Side>,
        /// `null` where VP are not worth showing.
        #[ts(as = "Option<PerSide<i32>>")]
        vp: Option<PerSide<i64>>,
        verdict: Option<BattleVerdict>,
        decided_by: String,
    },
    CalledOff,
    /// An engagement's results have been applied.
    EngagementOver {
        day: Ranking,
    },
}

impl Tell for Battles {
    type Fact = Fact;

    fn fact(
        teller: &Teller,
        _: &Record,
        at: Position,
        Event::Wargame(event): &Event,
    ) -> Option<Fact> {
        let (Wargame::Begun { battle: id }
        | Wargame::Applied { battle: id, .. }
        | Wargame::CalledOff { battle: id }
        | Wargame::EngagementApplied { engagement: id }
        | Wargame::EngagementCalledOff { engagement: id }) = &**event
        else {
            return None;
        };
        let battle = teller.today(Target::Battle(id.clone()))?;
        let plan = || Some(&teller.sight.state.battles.by_id.get(id)?.plan);
        let news = match &**event {
            Wargame::Begun { .. } => {
                let plan = plan()?;
                News::Begun {
                    armies: plan.armies.clone(),
                    mission: plan.mission_name.to_string(),
                    game: plan.game.to_string(),
                    legends_side: plan.legends_side,
                    stakes: plan
                        .stakes
                        .iter()
                        .filter_map(|id| {
                            teller.mentioned(teller.sight.state.stake(id)?.target(id), at)
                        })
                        .collect(),
                }
            }
            Wargame::Applied { result, .. } => {
                let account = &result.account;
                News::Decided {
                    armies: plan()?.armies.clone(),
                    winner: account.score.winner?.side(),
                    vp: account.has_vp.then_some(account.score.vp),
                    verdict: account.verdict,
                    decided_by: account.score.decided_by.clone(),
                }
            }
            Wargame::EngagementApplied { .. } => News::EngagementOver {
                day: day_until(teller.sight, teller.done, at),
            },
            _ => News::CalledOff,
        };
        let engagement =
            plan().and_then(|plan| teller.today(Target::Battle(plan.engagement.clone()?)));
        Some(Fact {
            engagement,
            battle,
            news: news.into(),
        })
    }
}
