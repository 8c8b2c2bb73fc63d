//! The stored events of corrections.

use serde::{Deserialize, Serialize};

use crate::{
    kernel::{Position, Visibility},
    record::{About, Writing},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CorrectionEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    Rewritten {
        entry: Position,
        writing: Writing,
    },
    EntryShown {
        entry: Position,
        visibility: Visibility,
    },
    /// The rest of this record mends these entries.
    Corrected {
        first: Position,
        last: Position,
    },
}

impl About for Event {}
