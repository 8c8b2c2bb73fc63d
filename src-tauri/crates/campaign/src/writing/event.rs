//! A text as it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::kernel::{Target, Text};

/// Text in which links are kept by id, so that they survive a rename.
pub(crate) type Writing = Arc<[Piece]>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Piece {
    Text(Text),
    Link(Target),
}
