//! The small vocabulary that commands, stored events and views share.
//!
//! These names are stored. `tests/fixtures` pins them, so a variant may be added but never renamed.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use ts_rs::TS;

/// Users' text. Cloning it copies nothing.
pub(crate) type Text = SmolStr;

/// From the widest audience to the narrowest.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Visibility {
    #[default]
    Public,
    Veiled,
    Personal,
    Secret,
}

impl Visibility {
    pub fn name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Veiled => "veiled",
            Self::Personal => "personal",
            Self::Secret => "secret",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Presence {
    Present,
    /// Until the game session ends.
    Absent,
    Retired,
    Dead,
}

impl Presence {
    pub fn is_gone(self) -> bool {
        matches!(self, Self::Retired | Self::Dead)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Absent => "absent",
            Self::Retired => "retired",
            Self::Dead => "dead",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Mode {
    #[default]
    Encounter,
    Fieldwork,
    Downtime,
    Battle,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Encounter => "Encounter",
            Self::Fieldwork => "Fieldwork",
            Self::Downtime => "Downtime",
            Self::Battle => "Battle",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Deadline {
    /// Such as "before the fleet lands".
    #[ts(type = "string")]
    pub words: Text,
    pub countdown: Option<Countdown>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Countdown {
    pub by: CountedBy,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum CountedBy {
    Scenes,
    Sessions,
    Hand,
}

impl std::fmt::Display for Countdown {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let plural = if self.left == 1 { "" } else { "s" };
        match self.by {
            _ if self.left == 0 => write!(f, "time is up"),
            CountedBy::Scenes => write!(f, "{} scene{plural} left", self.left),
            CountedBy::Sessions => write!(f, "{} game session{plural} left", self.left),
            CountedBy::Hand => write!(f, "{} left on the count", self.left),
        }
    }
}

impl std::fmt::Display for Deadline {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.countdown {
            Some(countdown) if self.words.is_empty() => write!(f, "{countdown}"),
            Some(countdown) => write!(f, "{} ({countdown})", self.words),
            None => f.write_str(&self.words),
        }
    }
}

/// How an objective ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Ending {
    TrackerFull,
    Success,
    Crit,
    GaveUp,
    Fumble,
    Abandoned,
    Impossible,
    OutOfTime,
    BelowZero,
}

impl Ending {
    pub fn is_completion(self) -> bool {
        matches!(self, Self::TrackerFull | Self::Success | Self::Crit)
    }
}
