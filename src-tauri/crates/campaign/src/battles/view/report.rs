//! A battle as any audience may see it, built from a list of what may be seen.

use battles::{Detail, PerSide, Score, Side, StatusLine};
use serde::Serialize;
use ts_rs::TS;

use super::{BattleLogLine, BattleVerdict, RoundScore};
use crate::{
    Campaign,
    battles::{apply::Battle, event::Account},
    kernel::{Audience, Id, Result, Seen, Target},
    sight::Sight,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct BattleReport {
    pub id: Id,
    pub title: String,
    /// The engagement that it is a table of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub engagement: Option<EngagementName>,
    pub stage: BattleStage,
    pub game: String,
    /// The mission's name.
    pub mission: String,
    pub armies: PerSide<String>,
    pub legends_side: Option<Side>,
    pub round: u32,
    pub round_limit: u32,
    pub vp_target: Option<u32>,
    /// Whether VP are worth showing.
    pub has_vp: bool,
    /// Only its totals were entered, so its score has no reasons.
    pub by_totals: bool,
    pub score: Score,
    /// The winner rests on facts that the Monitor may still be giving.
    pub provisional: bool,
    pub verdict: Option<BattleVerdict>,
    pub by_round: Vec<RoundScore>,
    pub log: Vec<BattleLogLine>,
    pub status: Vec<StatusLine>,
    /// The set-up. Players get its secrets once the fighting is over.
    pub details: Vec<Detail>,
    pub stakes: Vec<BattleStake>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum BattleStage {
    Draft,
    Fighting,
    /// The last round is over, and facts are still wanted.
    Ending,
    Decided,
    Applied,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct BattleStake {
    /// An objective's id, or a threat's.
    pub objective: Id,
    /// Set for a threat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub threat: Option<bool>,
    pub title: String,
    /// Once the result is applied. Never for a veiled one.
    pub change: Option<TrackerChange>,
}

impl BattleStake {
    /// Its title, as a link.
    pub fn name(&self) -> Span {
        let id = self.objective.clone();
        match self.threat {
            Some(_) => Span::linked(&self.title, Target::Threat(id)),
            None => Span::linked(&self.title, Target::Objective(id)),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TrackerChange {
    pub by: i32,
    pub from: u8,
    pub to: u8,
    pub segments: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct EngagementName {
    pub id: Id,
    pub title: String,
}

impl Campaign {
    /// Every battle that has begun, oldest first.
    pub fn battles(&self, audience: &Audience) -> Result<Vec<BattleReport>> {
        Ok(battle_reports(self.sight(audience)?))
    }
}

pub(super) fn seen_battles<'a>(sight: Sight<'a>) -> impl Iterator<Item = (&'a Id, &'a Battle)> {
    let battles = sight.state.battles.by_id.iter();
    battles.filter(move |(id, it)| {
        it.begun.is_some() && sight.sees_target(&Target::Battle((*id).clone()))
    })
}

pub(crate) fn battle_reports(sight: Sight) -> Vec<BattleReport> {
    reports(sight, seen_battles(sight).collect())
}

/// Those whose result is still to be applied, oldest first.
pub(crate) fn unfinished_battles(sight: Sight) -> Vec<BattleReport> {
    reports(
        sight,
        seen_battles(sight)
            .filter(|(_, it)| it.result.is_none())
            .collect(),
    )
}

fn reports(sight: Sight, mut battles: Vec<(&Id, &Battle)>) -> Vec<BattleReport> {
    battles.sort_by_key(|(_, it)| it.begun);
    battles
        .into_iter()
        .map(|(id, it)| battle_report(sight, id, it))
        .collect()
}

/// What of a battle these players would be told again if the latest record were undone.
pub(crate) fn secrets_before(sight: Sight, record: u32) -> Vec<String> {
    let state = sight.state;
    let secrets = |id, battle| {
        let details = battle_report(sight, id, battle).details.into_iter();
        details.filter(|it| it.secret).collect::<Vec<_>>()
    };
    let is_seen = |id: &Id| sight.sees_target(&Target::Battle(id.clone()));
    let told = state
        .battles
        .by_id
        .changed_by(record)
        .filter_map(|(id, was, now)| {
            let (title, engagement) = (&now.plan.title, now.plan.engagement.as_ref());
            if is_seen(id) {
                let (before, today) = (secrets(id, was), secrets(id, now));
                let tells_more = before.iter().any(|it| !today.contains(it));
                return tells_more.then(|| format!("the secrets of “{title}”"));
            }
            // Its engagement may have been revealed since the table's last version was kept.
            let is_flagged = state
                .versions
                .pushed_by(record)
                .any(|(it, _)| it.id() == id);
            let was_seen = was.begun.is_some()
                && sight.shows(was.plan.visibility)
                && engagement.is_some_and(is_seen);
            (was_seen && !is_flagged).then(|| format!("the battle “{title}”"))
        });
    let mut told: Vec<_> = told.collect();
    told.dedup();
    told
}

fn battle_report(sight: Sight, id: &Id, battle: &Battle) -> BattleReport {
    let (account, review) = sight.state.account_of(battle);
    report_on(sight, id, battle, account, review.as_ref())
}

pub(super) fn report_on(
    sight: Sight,
    id: &Id,
    battle: &Battle,
    account: Account,
    review: Option<&battles::Review>,
) -> BattleReport {
    let plan = &battle.plan;
    let stage = match account.score.winner {
        _ if battle.result.is_some() => BattleStage::Applied,
        _ if battle.begun.is_none() => BattleStage::Draft,
        Some(_) => BattleStage::Decided,
        None if battle.end.is_some() => BattleStage::Ending,
        None => BattleStage::Fighting,
    };
    let tells_secrets = sight.is_monitor() || stage > BattleStage::Fighting;
    BattleReport {
        id: id.clone(),
        title: sight
            .state
            .story
            .scenes
            .get(id)
            .map_or(&plan.title, |scene| &scene.title)
            .to_string(),
        engagement: plan.engagement.as_ref().and_then(|id| {
            let title = sight.thing(&Target::Battle(id.clone()))?.name.to_string();
            Some(EngagementName {
                id: id.clone(),
                title,
            })
        }),
        stage,
        game: plan.game.to_string(),
        mission: plan.mission_name.to_string(),
        armies: plan.armies.clone(),
        legends_side: plan.legends_side,
        round: battle.round,
        round_limit: plan.rounds,
        vp_target: plan.mission.as_ref().and_then(|mission| mission.vp_target),
        has_vp: account.has_vp,
        by_totals: battle.totals.is_some(),
        score: account.score,
        provisional: stage == BattleStage::Decided
            && review.is_some_and(|it| !it.questions.is_empty()),
        verdict: account.verdict,
        by_round: account.by_round,
        log: account.log,
        status: account.status,
        details: account
            .details
            .into_iter()
            .filter(|detail| tells_secrets || !detail.secret)
            .collect(),
        stakes: battle_stakes(sight, battle),
    }
}

fn battle_stakes(sight: Sight, battle: &Battle) -> Vec<BattleStake> {
    let moves = battle
        .result
        .as_ref()
        .map_or(&[][..], |result| &result.moves);
    let added = moves
        .iter()
        .map(|it| &it.objective)
        .filter(|id| !battle.plan.stakes.contains(id));
    let stakes = battle.plan.stakes.iter().chain(added).filter_map(|id| {
        let stake = sight.thing(&sight.state.stake(id)?.target(id))?;
        let seen = sight.sees(stake.access);
        battle
            .settled
            .is_none_or(|at| sight.reaches(stake.told_from, at))
            .then_some(())?;
        // That a veiled tracker was moved at all is progress, and so hidden.
        (seen == Seen::Whole || battle.plan.stakes.contains(id)).then_some(())?;
        let moved = moves
            .iter()
            .find(|it| it.objective == *id && seen == Seen::Whole);
        Some(BattleStake {
            objective: id.clone(),
            threat: matches!(stake.target, Target::Threat(_)).then_some(true),
            title: stake.name.to_string(),
            change: moved.map(|it| TrackerChange {
                by: it.by,
                from: it.from,
                to: it.to,
                segments: it.of,
            }),
        })
    });
    stakes.collect()
}
