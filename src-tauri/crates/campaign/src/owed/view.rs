//! What is owed, as far as an audience may see.

use rules::Dice;
use serde::Serialize;
use ts_rs::TS;

use super::{Debt, Due, Source};
use crate::{
    journal::Teller,
    kernel::{Id, Position, Seen},
    legends::Presence,
    objectives::facts::seen_at,
    sight::Sight,
    state::State,
};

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

impl From<&Dice> for Loss {
    fn from(dice: &Dice) -> Self {
        Self {
            dice: dice.to_string(),
            min: dice.min(),
            max: dice.max(),
        }
    }
}

impl From<&Due> for OwedKind {
    fn from(due: &Due) -> Self {
        match due {
            Due::Reward { .. } => Self::Reward,
            Due::StabilityTest { .. } => Self::StabilityTest,
        }
    }
}

pub(crate) fn owed(sight: Sight) -> Vec<OwedView> {
    let debts = sight.state.owed.values().filter(|debt| debt.is_seen(sight));
    debts.map(|debt| owed_view(sight.state, debt)).collect()
}

/// What was owed in an earlier state. A called test may have been hidden or reworded once it was rolled,
/// so only the Monitor is told of those.
pub(crate) fn owed_then(teller: &Teller, then: &State, at: Position) -> Vec<OwedView> {
    let debts = then.owed.values().filter(|debt| match debt.objective() {
        Some(id) => seen_at(teller, id, at) == Some(Seen::Whole),
        None => teller.sight.is_monitor(),
    });
    debts
        .map(|debt| owed_view(teller.sight.state, debt))
        .collect()
}

fn owed_view(state: &State, debt: &Debt) -> OwedView {
    let (die, losses, automatic_failure) = match &debt.due {
        Due::Reward { die } => (Some(*die), None, false),
        Due::StabilityTest {
            losses,
            automatic_failure,
        } => (None, Some(losses), *automatic_failure),
    };
    let cause = match &debt.source {
        Source::Objective(id) => state.objectives.get(id).map(|it| &it.brief.title),
        Source::Called { reason, .. } => Some(reason),
    };
    let legend = state.legends.get(&debt.legend);
    OwedView {
        id: debt.id.clone(),
        kind: (&debt.due).into(),
        objective: debt.objective().cloned(),
        legend: debt.legend.clone(),
        cause: cause.map(ToString::to_string).unwrap_or_default(),
        die,
        success_loss: losses.map(|losses| (&losses.success).into()),
        failure_loss: losses.map(|losses| (&losses.failure).into()),
        automatic_failure,
        hidden: !debt.is_seen(Sight::of_players(state)),
        waits: legend.is_some_and(|it| it.presence == Presence::Absent),
    }
}
