//! The Monitor's unfinished battles, with what can be done next.

use battles::{Action, Facts, Question};
use serde::Serialize;
use ts_rs::TS;

use super::{BattleReport, report::report_on};
use crate::{
    battles::{BattlePlan, apply::Battle},
    kernel::Id,
    sight::Sight,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct MonitorBattle {
    pub report: BattleReport,
    /// What `edit_battle` would take to change nothing.
    pub plan: BattlePlan,
    /// The entries as they were logged, in the order of the report's log.
    pub entries: Vec<Facts>,
    /// Whether the mission allows another entry.
    pub open: bool,
    pub actions: Vec<Action>,
    pub end: Option<Facts>,
    pub questions: Vec<Question>,
    /// What the result suggests for each stake.
    pub proposal: Vec<SuggestedChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "ProposedChange")]
pub struct SuggestedChange {
    pub objective: Id,
    pub by: i32,
}

pub(crate) fn monitor_battles(sight: Sight) -> Vec<MonitorBattle> {
    let unfinished = sight
        .state
        .battles
        .by_id
        .iter()
        .filter(|(_, it)| it.result.is_none());
    unfinished
        .map(|(id, it)| monitor_battle(sight, id, it))
        .collect()
}

fn monitor_battle(sight: Sight, id: &Id, battle: &Battle) -> MonitorBattle {
    let (plan, rules) = (&battle.plan, sight.state.rules());
    let (account, review) = battle.account(rules);
    let proposal = account.verdict.iter().flat_map(|verdict| {
        battle.open_stakes(sight.state).map(|id| SuggestedChange {
            objective: id.clone(),
            by: verdict.segments(rules),
        })
    });
    let proposal = proposal.collect();
    let report = report_on(sight, id, battle, account, review.as_ref());
    let (open, actions, questions) = review
        .map(|it| (it.open, it.actions, it.questions))
        .unwrap_or_default();
    MonitorBattle {
        plan: BattlePlan {
            id: Some(id.clone()),
            title: Some(report.title.clone()),
            mission: plan
                .mission
                .as_ref()
                .map_or(&report.mission, |mission| &mission.id)
                .clone(),
            game: plan.mission.is_none().then(|| report.game.clone()),
            armies: plan.armies.clone(),
            rounds: Some(plan.rounds as i32),
            legends_side: plan.legends_side,
            stakes: Some(plan.stakes.clone()),
            setup: Some(plan.setup.clone()),
            pool: Some(plan.pool),
            visibility: Some(
                sight
                    .state
                    .story
                    .scenes
                    .get(id)
                    .map_or(plan.visibility, |scene| scene.visibility),
            ),
            draft: Some(battle.begun.is_none()),
            totals: battle.totals,
        },
        report,
        entries: battle.log.iter().map(|entry| entry.facts.clone()).collect(),
        end: battle.end.as_deref().cloned(),
        open,
        actions,
        questions,
        proposal,
    }
}
