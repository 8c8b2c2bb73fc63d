//! How the armies stand, for the day and for the campaign. Only battles that the audience sees are counted.

use std::cmp::Reverse;

use battles::{Score, Side};
use indexmap::IndexMap;
use jiff::SignedDuration;
use serde::Serialize;
use ts_rs::TS;

use super::report::seen_battles;
use crate::{
    Campaign,
    battles::apply::{Battle, army_key},
    history::event_at,
    kernel::{Audience, Position, Result},
    record::Record,
    sight::Sight,
};

/// A longer pause between battles is a night, in any time zone.
const NIGHT: SignedDuration = SignedDuration::from_hours(8);

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct BattleStandings {
    /// The results since the latest game session began, and since the last night.
    pub day: Ranking,
    pub campaign: Ranking,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Ranking {
    /// How many results it counts.
    pub battles: u32,
    /// By wins, then draws, then VP difference.
    pub armies: Vec<ArmyRecord>,
    /// The totals for the Legends and against them, if they took a side.
    pub sides: Vec<ArmyRecord>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ArmyRecord {
    pub army: String,
    /// From 1. Armies that are level share one.
    pub rank: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    #[ts(type = "number")]
    pub vp_for: i64,
    #[ts(type = "number")]
    pub vp_against: i64,
}

impl Campaign {
    pub fn battle_standings(&self, audience: &Audience) -> Result<BattleStandings> {
        Ok(battle_standings(self.sight(audience)?, &self.history.done))
    }

    /// The campaign's standings.
    pub fn army_records(&self, audience: &Audience) -> Result<Vec<ArmyRecord>> {
        Ok(self.battle_standings(audience)?.campaign.armies)
    }
}

pub(crate) fn battle_standings(sight: Sight, done: &[Record]) -> BattleStandings {
    standings_until(sight, done, Position(u32::MAX, 0))
}

pub(crate) fn standings_until(sight: Sight, done: &[Record], until: Position) -> BattleStandings {
    let battles = seen_battles(sight).map(|(_, it)| it);
    BattleStandings {
        day: day_until(sight, done, until),
        campaign: ranking(battles.filter(|it| it.settled <= Some(until))),
    }
}

pub(crate) fn campaign_armies(sight: Sight) -> Vec<ArmyRecord> {
    ranking(seen_battles(sight).map(|(_, it)| it)).armies
}

/// The day's standings as they were at a position in the log.
pub(crate) fn day_until(sight: Sight, done: &[Record], until: Position) -> Ranking {
    let started = sight
        .state
        .story
        .sessions
        .values()
        .rev()
        .map(|it| it.started)
        .find(|at| *at <= until);
    let in_reach = |at: &Position| Some(*at) > started && *at <= until;
    // A battle's beginning marks the day too, so that the morning starts with no standings.
    let mut marks = Vec::new();
    for (_, battle) in seen_battles(sight) {
        marks.extend(battle.begun.filter(in_reach).map(|at| (at, None)));
        marks.extend(battle.settled.filter(in_reach).map(|at| (at, Some(battle))));
    }
    marks.sort_by_key(|(at, _)| Reverse(*at));
    let mut later = None;
    let today = marks.into_iter().take_while(|(at, _)| {
        let Some((record, _)) = event_at(done, *at) else {
            return true;
        };
        later
            .replace(record.time)
            .is_none_or(|later| later.duration_since(record.time) < NIGHT)
    });
    let today: Vec<_> = today.filter_map(|(_, battle)| battle).collect();
    ranking(today.into_iter().rev())
}

fn ranking<'a>(battles: impl Iterator<Item = &'a Battle>) -> Ranking {
    let mut armies = IndexMap::<String, ArmyRecord>::new();
    let mut sides = ["For the Legends", "Against the Legends"].map(ArmyRecord::of);
    let mut count = 0;
    for battle in battles {
        let (plan, Some(result)) = (&battle.plan, &battle.result) else {
            continue;
        };
        count += 1;
        for side in Side::BOTH {
            let (army, score) = (&plan.armies[side], &result.account.score);
            armies
                .entry(army_key(army))
                .or_insert_with(|| ArmyRecord::of(army))
                .count(score, side);
            if let Some(legends) = plan.legends_side {
                sides[usize::from(side != legends)].count(score, side);
            }
        }
    }
    armies.sort_by_cached_key(|key, it| (Reverse(it.merit()), key.clone()));
    let mut armies: Vec<_> = armies.into_values().collect();
    let mut rank = 1;
    for level in armies.chunk_by_mut(|one, next| one.merit() == next.merit()) {
        level.iter_mut().for_each(|it| it.rank = rank);
        rank += level.len() as u32;
    }
    Ranking {
        battles: count,
        armies,
        sides: sides
            .into_iter()
            .filter(|it| it.won + it.drawn + it.lost > 0)
            .collect(),
    }
}

impl ArmyRecord {
    fn of(army: &str) -> Self {
        Self {
            army: army.to_owned(),
            ..Self::default()
        }
    }

    pub fn vp_difference(&self) -> i64 {
        self.vp_for.saturating_sub(self.vp_against)
    }

    fn merit(&self) -> (u32, u32, i64) {
        (self.won, self.drawn, self.vp_difference())
    }

    fn count(&mut self, score: &Score, side: Side) {
        match score.winner.and_then(|winner| winner.side()) {
            None => self.drawn += 1,
            Some(winner) if winner == side => self.won += 1,
            Some(_) => self.lost += 1,
        }
        self.vp_for = self.vp_for.saturating_add(score.vp[side]);
        self.vp_against = self.vp_against.saturating_add(score.vp[side.other()]);
    }
}
