//! Battles, as each audience sees them.

mod library;
mod monitor;
mod report;

pub use library::{Army, Library};
pub(crate) use monitor::monitor_battles;
pub use monitor::{MonitorBattle, SuggestedChange, SuggestedChange as ProposedChange};
pub use report::{ArmyRecord, BattleReport, BattleStage, BattleStake, TrackerChange};
pub(crate) use report::{army_records, battle_reports, current_battle, secrets_before};

pub use super::event::{BattleLogLine, BattleVerdict, Preset, RoundScore};
