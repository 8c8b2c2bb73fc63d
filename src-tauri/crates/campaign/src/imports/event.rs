//! The stored event of imports.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    kernel::{Id, Text},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// It follows the pages and game sessions that these notes became.
    NotesImported { sources: Arc<[Source]> },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportSource"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Source {
    /// The name of the folder that was imported.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub folder: Text,
    /// Within that folder.
    pub path: Text,
    pub digest: Text,
    /// A game session has none.
    pub page: Option<Id>,
}

impl About for Event {}
