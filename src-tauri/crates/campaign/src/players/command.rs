//! A player's proposal, and the commands that answer one.

use serde::Deserialize;
use ts_rs::TS;

use crate::kernel::Id;

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* players {
        /// Grants a request to abandon. A proposed objective is accepted by `add_objective`.
        AcceptProposal { proposal: Id } => decide::accept,
        DeclineProposal { proposal: Id } => decide::decline,
    }}};
}
pub(crate) use commands;

/// All that a player can send.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export, optional_fields)]
pub enum Proposal {
    /// With `personal`, the player asks that the others do not see it.
    Objective {
        title: String,
        pitch: Option<String>,
        personal: Option<bool>,
    },
    Abandon {
        objective: Id,
        pitch: Option<String>,
    },
}
