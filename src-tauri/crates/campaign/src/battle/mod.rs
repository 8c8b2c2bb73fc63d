//! Battles in a campaign: from set-up, through the log, to what the result does to the story.

mod command;
mod event;
mod fight;
mod library;
mod monitor;
mod report;
mod set_up;
mod state;
mod story;
mod telling;

pub use command::{BattlePlan, Segments, Totals};
pub(crate) use event::Wargame;
pub use event::{BattleLogLine, BattleVerdict, Preset, RoundScore};
pub use library::{Army, Library};
pub use monitor::{MonitorBattle, ProposedChange};
pub use report::{ArmyRecord, BattleReport, BattleStage, BattleStake, TrackerChange};
pub(crate) use state::Wargames;

use crate::Error;

impl From<battles::Refusal> for Error {
    fn from(refusal: battles::Refusal) -> Self {
        Self::invalid(refusal.to_string())
    }
}

impl From<battles::PackError> for Error {
    fn from(error: battles::PackError) -> Self {
        Self::invalid(error.to_string())
    }
}

/// An army is known by its name, in any letter case.
fn army_key(name: &str) -> String {
    name.trim().to_lowercase()
}
