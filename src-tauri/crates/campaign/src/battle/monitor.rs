//! The Monitor's unfinished battles, with what can be done next.

use battles::{Action, Facts, Question};
use serde::Serialize;
use ts_rs::TS;

use super::{BattlePlan, BattleReport, state::Battle};
use crate::{Id, view::Sight};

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
    pub proposal: Vec<ProposedChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProposedChange {
    pub objective: Id,
    pub by: i32,
}

impl Sight<'_> {
    pub(crate) fn monitor_battles(&self) -> Vec<MonitorBattle> {
        let unfinished = self
            .state
            .wargames
            .battles
            .iter()
            .filter(|(_, it)| it.result.is_none());
        unfinished
            .map(|(id, it)| self.monitor_battle(id, it))
            .collect()
    }

    fn monitor_battle(&self, id: &Id, battle: &Battle) -> MonitorBattle {
        let (plan, rules) = (&battle.plan, self.state.rules());
        let (account, review) = battle.reckon(rules);
        let proposal = account.verdict.iter().flat_map(|verdict| {
            battle.open_stakes(self.state).map(|id| ProposedChange {
                objective: id.clone(),
                by: verdict.segments(rules),
            })
        });
        let proposal = proposal.collect();
        let report = self.report_on(id, battle, account, review.as_ref());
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
                    self.state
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
}
