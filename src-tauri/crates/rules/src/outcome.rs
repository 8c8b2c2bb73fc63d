//! How a test turns out, and how likely each outcome is.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::TestRules;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Outcome {
    Crit,
    Success,
    Failure,
    Fumble,
}

impl Outcome {
    pub fn succeeded(self) -> bool {
        matches!(self, Self::Crit | Self::Success)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Crit => "Crit",
            Self::Success => "Success",
            Self::Failure => "Failure",
            Self::Fumble => "Fumble",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How many of a die's faces give each outcome.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Odds {
    pub crit: u8,
    pub success: u8,
    pub failure: u8,
    pub fumble: u8,
    pub faces: u8,
}

impl FromIterator<Outcome> for Odds {
    fn from_iter<I: IntoIterator<Item = Outcome>>(faces: I) -> Self {
        let mut odds = Self::default();
        for outcome in faces {
            odds.faces += 1;
            match outcome {
                Outcome::Crit => odds.crit += 1,
                Outcome::Success => odds.success += 1,
                Outcome::Failure => odds.failure += 1,
                Outcome::Fumble => odds.fumble += 1,
            }
        }
        odds
    }
}

impl TestRules {
    /// Reads a d100 against a target.
    pub fn read(&self, roll: u8, target: u8) -> Outcome {
        if roll == 1 && self.one_always_crits {
            return Outcome::Crit;
        }
        if roll == 100 && self.hundred_always_fumbles {
            return Outcome::Fumble;
        }
        match (
            roll <= target,
            self.doubles_count && roll.is_multiple_of(11),
        ) {
            (true, true) => Outcome::Crit,
            (true, false) => Outcome::Success,
            (false, false) => Outcome::Failure,
            (false, true) => Outcome::Fumble,
        }
    }

    pub fn odds(&self, target: u8) -> Odds {
        (1..=100).map(|roll| self.read(roll, target)).collect()
    }

    /// The segments that an Activity test moves.
    pub fn segments(&self, outcome: Outcome) -> i32 {
        let steps = match outcome {
            Outcome::Crit => 2,
            Outcome::Success => 1,
            Outcome::Failure => -1,
            Outcome::Fumble => -2,
        };
        steps * i32::from(self.activity_segments)
    }
}
