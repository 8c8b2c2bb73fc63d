//! The parts of a view that have one shape for every audience.

use std::collections::HashSet;

use rules::Dice;
use serde::Serialize;
use ts_rs::TS;

use super::{Entry, Seen, Sight};
use crate::{
    Id, Mode, Presence, Visibility,
    event::{Debt, Due, Source},
    state::{Legend, Objective},
};

/// How many ended objectives linger on the board before only the archive has them.
const LINGERING: usize = 6;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct View<O, T> {
    pub legends: Vec<LegendView>,
    /// In the order that they came into play.
    pub objectives: Vec<O>,
    pub owed: Vec<OwedView>,
    /// The latest page, oldest first.
    pub journal: Vec<Entry>,
    pub table: T,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Open objectives, and those that have just ended or still owe. It does not grow with history.
    Board,
    Everything,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct LegendView {
    pub id: Id,
    pub name: String,
    pub player: String,
    pub colour: String,
    pub stability: u8,
    pub max_stability: u8,
    pub broken: bool,
    pub legend_skill: u8,
    pub presence: Presence,
    pub conditions: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum OwedKind {
    Reward,
    StabilityTest,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct OwedView {
    pub id: Id,
    pub kind: OwedKind,
    /// `null` for a Stability Test that the Monitor called.
    pub objective: Option<Id>,
    pub legend: Id,
    /// The objective's title, or the reason for a called test.
    pub cause: String,
    /// A reward's die.
    pub die: Option<u8>,
    pub success_loss: Option<Loss>,
    pub failure_loss: Option<Loss>,
    pub automatic_failure: bool,
    /// The Legend is absent.
    pub waits: bool,
    /// The table as a whole does not see it.
    pub hidden: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Loss {
    pub dice: String,
    pub min: i32,
    /// Equal to `min` when there is nothing to roll.
    pub max: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SessionView {
    pub number: u32,
    pub title: String,
    pub running: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SceneView {
    pub id: Id,
    pub title: String,
    pub mode: Mode,
    pub visibility: Visibility,
}

impl From<&Dice> for Loss {
    fn from(dice: &Dice) -> Self {
        Self {
            dice: dice.to_string(),
            min: dice.min(),
            max: dice.max(),
        }
    }
}

impl<'a> Sight<'a> {
    pub(crate) fn legends(&self) -> Vec<LegendView> {
        self.state
            .legends
            .iter()
            .map(|(id, legend)| self.legend(id, legend))
            .collect()
    }

    fn legend(&self, id: &Id, legend: &Legend) -> LegendView {
        LegendView {
            id: id.clone(),
            name: legend.profile.name.to_string(),
            player: legend.profile.player.to_string(),
            colour: legend.profile.colour.to_string(),
            stability: legend.stability,
            max_stability: self.state.rules().stability.maximum.max(legend.stability),
            broken: legend.stability == 0,
            legend_skill: legend.legend_skill,
            presence: legend.presence,
            conditions: legend.conditions.iter().map(ToString::to_string).collect(),
        }
    }

    pub(crate) fn owed(&self) -> Vec<OwedView> {
        self.state
            .owed
            .values()
            .filter(|debt| self.sees_debt(debt))
            .map(|debt| self.debt(debt))
            .collect()
    }

    fn debt(&self, debt: &Debt) -> OwedView {
        let (kind, die, losses, automatic_failure) = match &debt.due {
            Due::Reward { die } => (OwedKind::Reward, Some(*die), None, false),
            Due::StabilityTest {
                losses,
                automatic_failure,
            } => (
                OwedKind::StabilityTest,
                None,
                Some(losses),
                *automatic_failure,
            ),
        };
        let cause = match &debt.source {
            Source::Objective(id) => self.state.objectives.get(id).map(|it| &it.brief.title),
            Source::Called { reason, .. } => Some(reason),
        };
        OwedView {
            id: debt.id.clone(),
            kind,
            objective: debt.objective().cloned(),
            legend: debt.legend.clone(),
            cause: cause.map(ToString::to_string).unwrap_or_default(),
            die,
            success_loss: losses.map(|losses| (&losses.success).into()),
            failure_loss: losses.map(|losses| (&losses.failure).into()),
            automatic_failure,
            hidden: !Sight::new(self.state, &super::Audience::Players).sees_debt(debt),
            waits: self
                .state
                .legends
                .get(&debt.legend)
                .is_some_and(|it| it.presence == Presence::Absent),
        }
    }

    pub(crate) fn sessions(&self) -> impl DoubleEndedIterator<Item = SessionView> {
        self.state
            .sessions
            .iter()
            .map(|(number, session)| SessionView {
                number: *number,
                title: session.title.to_string(),
                running: session.ended.is_none(),
            })
    }

    pub(crate) fn scene(&self) -> Option<SceneView> {
        let (id, scene) = self
            .state
            .open_scenes()
            .find(|(_, scene)| self.shows(scene.visibility))?;
        Some(SceneView {
            id: id.clone(),
            title: scene.title.to_string(),
            mode: scene.mode,
            visibility: scene.visibility,
        })
    }

    /// The objectives in a scope, the Monitor's drafts among them.
    pub(crate) fn objectives(&self, scope: Scope) -> Vec<(&'a Id, &'a Objective)> {
        let seen = self
            .state
            .objectives
            .iter()
            .filter(|(_, it)| self.is_monitor() || self.sees(it) != Seen::Not);
        if scope == Scope::Everything {
            return seen.collect();
        }
        let since = self
            .state
            .sessions
            .last()
            .map(|(_, session)| session.started);
        let mut endings: Vec<_> = seen
            .clone()
            .filter_map(|(_, it)| it.ended)
            .map(|(place, _)| Some(place))
            .collect();
        let oldest_lingering = match endings.len().checked_sub(LINGERING) {
            Some(older) => *endings.select_nth_unstable(older).1,
            None => None,
        };
        let cut = since.max(oldest_lingering);
        let owing: HashSet<&Id> = self
            .state
            .owed
            .values()
            .filter(|debt| self.sees_debt(debt))
            .filter_map(|debt| debt.objective())
            .collect();
        seen.filter(|(id, it)| {
            it.ended
                .is_none_or(|(place, _)| Some(place) >= cut || owing.contains(id))
        })
        .collect()
    }
}
