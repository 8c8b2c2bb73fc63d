//! The commands for threats.

use serde::Deserialize;
use ts_rs::TS;

use super::Advances;
use crate::kernel::{Id, Visibility, check::given};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* threats {
        AddThreat(new: NewThreat) => decide::add,
        EditThreat(edit: ThreatEdit) => decide::edit,
        HideThreat { threat: Id } => decide::hide,
        /// Back to the level that it was hidden from. Without its `history`, players get one entry
        /// with how it stands.
        RevealThreat { threat: Id, history: Option<bool> } => decide::reveal,
        AdvanceThreat { threat: Id, by: i32, reason: Option<String> } => decide::advance,
        AvertThreat { threat: Id, reason: Option<String> } => decide::avert,
        ReopenThreat { threat: Id, progress: Option<i32>, reason: Option<String> } => decide::reopen,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewThreat {
    pub id: Option<Id>,
    pub title: String,
    pub segments: i32,
    /// What happens when it fills.
    pub consequence: Option<String>,
    pub visibility: Option<Visibility>,
    pub advances: Option<Advances>,
    /// An objective.
    pub against: Option<Id>,
    pub private_notes: Option<String>,
    pub draft: Option<bool>,
}

/// What is left out stays as it is. `null` removes `advances` or `against`.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct ThreatEdit {
    pub threat: Id,
    pub title: Option<String>,
    pub segments: Option<i32>,
    pub consequence: Option<String>,
    pub visibility: Option<Visibility>,
    #[serde(default, deserialize_with = "given")]
    pub advances: Option<Option<Advances>>,
    #[serde(default, deserialize_with = "given")]
    pub against: Option<Option<Id>>,
    pub private_notes: Option<String>,
}
