//! Battles, as each audience sees them.

mod library;
mod monitor;
mod report;
mod scoring;
mod standings;

pub use library::{Army, LastEngagement, Library};
pub use monitor::{
    MonitorBattle, MonitorEngagement, SuggestedChange, SuggestedChange as ProposedChange,
};
pub(crate) use monitor::{monitor_battles, monitor_engagements};
pub use report::{BattleReport, BattleStage, BattleStake, EngagementName, TrackerChange};
pub(crate) use report::{battle_reports, secrets_before, unfinished_battles};
pub use scoring::BattleScoring;
pub use standings::{ArmyRecord, BattleStandings, Ranking};
pub(crate) use standings::{battle_standings, campaign_armies, day_until, standings_until};

pub use super::event::{BattleLogLine, BattleVerdict, Preset, RoundScore};
