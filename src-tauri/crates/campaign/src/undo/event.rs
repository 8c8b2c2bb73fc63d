//! The stored events of undo and redo.

use serde::{Deserialize, Serialize};

use crate::record::About;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UndoEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// Takes back the latest record that stands.
    Undid,
    Redid,
}

impl About for Event {}
