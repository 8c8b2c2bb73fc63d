//! A battle as any audience may see it, built from a list of what may be seen.

use battles::{Detail, PerSide, Score, Side, StatusLine};
use serde::Serialize;
use ts_rs::TS;

use super::{BattleLogLine, BattleVerdict, RoundScore};
use crate::{
    Campaign,
    battles::{
        apply::{Battle, army_key},
        event::Account,
    },
    kernel::{Audience, Id, Result, Seen, Target},
    sight::Sight,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct BattleReport {
    pub id: Id,
    pub title: String,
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
    pub objective: Id,
    pub title: String,
    /// Once the result is applied. Never for a veiled objective.
    pub change: Option<TrackerChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TrackerChange {
    pub by: i32,
    pub from: u8,
    pub to: u8,
    pub segments: u8,
}

/// Counts only the battles that the audience sees.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ArmyRecord {
    pub army: String,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    #[ts(type = "number")]
    pub vp_for: i64,
    #[ts(type = "number")]
    pub vp_against: i64,
}

impl Campaign {
    /// Every battle that has begun, oldest first.
    pub fn battles(&self, audience: &Audience) -> Result<Vec<BattleReport>> {
        Ok(battle_reports(self.sight(audience)?))
    }

    /// The most wins first.
    pub fn army_records(&self, audience: &Audience) -> Result<Vec<ArmyRecord>> {
        Ok(army_records(self.sight(audience)?))
    }
}

fn seen_battles<'a>(sight: Sight<'a>) -> impl Iterator<Item = (&'a Id, &'a Battle)> {
    let battles = sight.state.battles.by_id.iter();
    battles.filter(move |(id, it)| {
        it.begun.is_some() && sight.sees_target(&Target::Battle((*id).clone()))
    })
}

pub(crate) fn battle_reports(sight: Sight) -> Vec<BattleReport> {
    let mut battles: Vec<_> = seen_battles(sight).collect();
    battles.sort_by_key(|(_, it)| it.begun);
    battles
        .into_iter()
        .map(|(id, it)| battle_report(sight, id, it))
        .collect()
}

/// The one for the scoreboard: the latest whose result is still to be applied.
pub(crate) fn current_battle(sight: Sight) -> Option<BattleReport> {
    let open = seen_battles(sight).filter(|(_, it)| it.result.is_none());
    open.max_by_key(|(_, it)| it.begun)
        .map(|(id, it)| battle_report(sight, id, it))
}

/// The secrets of a set-up that these players would be told again if the latest record were undone.
pub(crate) fn secrets_before(sight: Sight, record: u32) -> Vec<String> {
    let has_secret = |id, battle| {
        battle_report(sight, id, battle)
            .details
            .iter()
            .any(|it| it.secret)
    };
    let changed = sight.state.battles.by_id.changed_by(record);
    let seen = changed.filter(|(id, ..)| sight.sees_target(&Target::Battle((*id).clone())));
    seen.filter(|(id, was, now)| has_secret(id, was) && !has_secret(id, now))
        .map(|(_, _, now)| format!("the secrets of “{}”", now.plan.title))
        .collect()
}

fn battle_report(sight: Sight, id: &Id, battle: &Battle) -> BattleReport {
    let (account, review) = match &battle.result {
        Some(result) => (result.account.clone(), None),
        None => battle.account(sight.state.rules()),
    };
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
        stage,
        game: plan.game.to_string(),
        mission: plan.mission_name.to_string(),
        armies: plan.armies.clone(),
        legends_side: plan.legends_side,
        round: battle.round,
        round_limit: plan.rounds,
        vp_target: plan.mission.as_ref().and_then(|mission| mission.vp_target),
        has_vp: account.has_vp,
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
        let (objective, seen) = sight.objective(id)?;
        battle
            .settled
            .is_none_or(|at| sight.reaches(objective.told_from, at))
            .then_some(())?;
        // That a veiled objective was moved at all is progress, and so hidden.
        (seen == Seen::Whole || battle.plan.stakes.contains(id)).then_some(())?;
        let moved = moves
            .iter()
            .find(|it| it.objective == *id && seen == Seen::Whole);
        Some(BattleStake {
            objective: id.clone(),
            title: objective.brief.title.to_string(),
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

pub(crate) fn army_records(sight: Sight) -> Vec<ArmyRecord> {
    let mut records = indexmap::IndexMap::<String, ArmyRecord>::new();
    for (_, battle) in seen_battles(sight) {
        let Some(score) = battle.result.as_ref().map(|result| &result.account.score) else {
            continue;
        };
        for side in Side::BOTH {
            let army = &battle.plan.armies[side];
            let record = records.entry(army_key(army)).or_insert_with(|| ArmyRecord {
                army: army.clone(),
                ..ArmyRecord::default()
            });
            match score.winner.and_then(|winner| winner.side()) {
                None => record.drawn += 1,
                Some(winner) if winner == side => record.won += 1,
                Some(_) => record.lost += 1,
            }
            record.vp_for = record.vp_for.saturating_add(score.vp[side]);
            record.vp_against = record.vp_against.saturating_add(score.vp[side.other()]);
        }
    }
    let mut records: Vec<_> = records.into_values().collect();
    records.sort_by_cached_key(|it| {
        (
            std::cmp::Reverse((it.won, it.drawn)),
            it.lost,
            army_key(&it.army),
        )
    });
    records
}
