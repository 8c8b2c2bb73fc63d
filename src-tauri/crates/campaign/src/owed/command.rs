//! The commands for what is owed.

use serde::Deserialize;
use ts_rs::TS;

use crate::kernel::Id;

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* owed {
        Reward { objective: Id, legend: Id, roll: Option<i32> } => decide::reward,
        /// `owed` picks one of several tests that a Legend is owed for the same cause.
        StabilityTest {
            objective: Option<Id>,
            legend: Id,
            owed: Option<Id>,
            roll: Option<i32>,
            outcome: Option<Outcome>,
            loss: Option<i32>
        } => decide::stability_test,
        /// Makes a Stability Test owed, outside any objective.
        CallStabilityTest {
            legends: Vec<Id>,
            success_loss: String,
            failure_loss: String,
            reason: Option<String>,
            visibility: Option<Visibility>
        } => decide::call_stability_test,
        /// Names what is owed by its id in `owed`, or by `legend` and `objective`.
        Waive { owed: Option<Id>, legend: Option<Id>, objective: Option<Id> } => decide::waive,
        /// Everything that is owed, or only what is owed for one objective.
        WaiveAll { objective: Option<Id> } => decide::waive_all,
        /// Rolls everything owed to the Legends who are present, but for what real dice have `shown`.
        RollOwed {
            /// Only what is owed for this one.
            objective: Option<Id>,
            shown: Option<Vec<RealDice>>
        } => decide::roll_owed,
    }}};
}
pub(crate) use commands;

/// What real dice showed for something that is owed. The app rolls what is left out.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct RealDice {
    pub owed: Id,
    pub roll: Option<i32>,
    pub loss: Option<i32>,
}
