//! The stored events of past game sessions.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    kernel::{Id, Text, Visibility},
    record::{About, Writing},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PastSessionEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// `visibility` is its heading's.
    PastSessionAdded {
        session: Id,
        title: Text,
        dating: Dating,
        visibility: Visibility,
    },
    PastNoted {
        session: Id,
        writing: Writing,
        visibility: Visibility,
    },
    PastSessionRetitled {
        session: Id,
        title: Text,
    },
    PastSessionRemoved {
        session: Id,
    },
    SessionDated {
        session: SessionKey,
        dating: Dating,
    },
}

/// What a game session is known by, whatever number it is given.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum SessionKey {
    /// One that was played here, counted from 1.
    Played(u32),
    Past(Id),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Dating {
    pub number: u32,
    #[cfg_attr(test, ts(type = "string | null"))]
    pub date: Option<Date>,
}

impl Event {
    /// The past game session that its entry is filed under.
    pub fn filed_under(&self) -> Option<&Id> {
        match self {
            Self::PastSessionAdded { session, .. } | Self::PastNoted { session, .. } => {
                Some(session)
            }
            _ => None,
        }
    }
}

impl About for Event {
    fn writing(&self) -> Option<&Writing> {
        match self {
            Self::PastNoted { writing, .. } => Some(writing),
            _ => None,
        }
    }

    fn own_visibility(&self) -> Option<Visibility> {
        match self {
            Self::PastSessionAdded { visibility, .. } | Self::PastNoted { visibility, .. } => {
                Some(*visibility)
            }
            _ => None,
        }
    }
}
