//! The stored events of players' proposals.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    kernel::{Id, Text},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PlayerEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// Stands outside undo, so that a phone can neither end redo nor be undone by accident.
    Proposed(Arc<Proposed>),
    Answered {
        proposal: Id,
        accepted: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Proposed {
    pub id: Id,
    pub legend: Id,
    #[serde(rename = "wish")]
    pub asked: Asked,
    pub pitch: Text,
    #[serde(default)]
    pub personal: bool,
}

/// What a proposal asks for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Asked {
    Objective(Text),
    Abandon(Id),
}

impl About for Event {}
