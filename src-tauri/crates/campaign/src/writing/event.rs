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
    /// Stands in the text for a link that shows its thing's name.
    Link(Target),
    /// What a link that stays in the text as `typed` named when it was read, if anything.
    /// These follow the text. Format 1 has none.
    Names {
        typed: Text,
        to: Option<Target>,
    },
}

impl Piece {
    pub fn target(&self) -> Option<&Target> {
        match self {
            Self::Text(_) => None,
            Self::Link(target) => Some(target),
            Self::Names { to, .. } => to.as_ref(),
        }
    }
}
