//! How things are known: by id, never by title or position.

use std::{fmt, ops::Deref, str::FromStr};

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use ts_rs::TS;

use crate::Error;

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Id(#[ts(type = "string")] SmolStr);

impl Id {
    /// Random, so that it reveals no count.
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";
        let letters = std::iter::repeat_with(|| LETTERS.choose(rng).copied());
        Self(letters.take(12).flatten().map(char::from).collect())
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Something with a page of its own, which text can link to.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[ts(export)]
pub enum Target {
    Objective(Id),
    Legend(Id),
    Battle(Id),
}

impl Target {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Objective(_) => "objective",
            Self::Legend(_) => "legend",
            Self::Battle(_) => "battle",
        }
    }

    pub fn id(&self) -> &Id {
        let (Self::Objective(id) | Self::Legend(id) | Self::Battle(id)) = self;
        id
    }
}

/// One event's place in the log: its record, and its position there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Place(pub u32, pub u32);

/// A journal entry as the Monitor names it: `12.0`, or `12.0-15.0` for a run of ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct EntryId {
    pub first: Place,
    pub last: Place,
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
        let place = |text: &str| {
            let (record, position) = text.split_once('.')?;
            Some(Place(record.parse().ok()?, position.parse().ok()?))
        };
        let (first, last) = id.split_once('-').unwrap_or((id, id));
        match (place(first), place(last)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(Error::not_found("journal entry", id)),
        }
    }
}
