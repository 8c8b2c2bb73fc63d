//! A text as it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::kernel::{Id, Target, Text};

/// Text in which links are kept by id, so that they survive a rename.
pub(crate) type Writing = Arc<[Piece]>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Piece {
    Text(Text),
    /// Stands in the text for a link that shows its thing's name.
    Link(Target),
    /// The picture that a name in the text meant when it was written. These follow the text.
    /// A picture that is given the name later does not slip into what players already read.
    Shows {
        typed: Text,
        picture: Id,
    },
    /// What a link that stays in the text as `typed` named when it was read, if anything.
    /// These come last. Format 1 has none.
    Names {
        typed: Text,
        to: Option<Target>,
    },
}

impl Piece {
    pub fn target(&self) -> Option<&Target> {
        match self {
            Self::Text(_) | Self::Shows { .. } => None,
            Self::Link(target) => Some(target),
            Self::Names { to, .. } => to.as_ref(),
        }
    }
}
