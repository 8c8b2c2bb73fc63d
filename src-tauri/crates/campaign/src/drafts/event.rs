//! The stored event of drafts.

use serde::{Deserialize, Serialize};

use crate::{kernel::Id, record::About};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DraftEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// A drafted note or objective is gone.
    DraftDiscarded { draft: Id },
}

impl About for Event {}
