//! Where in the log something happened.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Error;

/// One event's position in the log: its record, and its index there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Position(pub u32, pub u32);

/// A journal entry as the Monitor names it: `12.0`, or `12.0-15.0` for a run of ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct EntryId {
    pub first: Position,
    pub last: Position,
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.first.0, self.first.1)?;
        if self.last != self.first {
            write!(f, "-{}.{}", self.last.0, self.last.1)?;
        }
        Ok(())
    }
}

impl FromStr for EntryId {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let position = |text: &str| {
            let (record, index) = text.split_once('.')?;
            Some(Position(record.parse().ok()?, index.parse().ok()?))
        };
        let (first, last) = id.split_once('-').unwrap_or((id, id));
        match (position(first), position(last)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(Error::not_found("journal entry", id)),
        }
    }
}
