//! Dice expressions, checked here and rolled by caith.

mod guard;
mod totals;

use std::{fmt, str::FromStr, sync::Arc};

use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use totals::Totals;

/// A dice expression that is known to roll promptly, without overflow.
#[derive(Debug, Clone, PartialEq)]
pub struct Dice(Arc<Checked>);

#[derive(Debug, PartialEq)]
struct Checked {
    typed: String,
    /// The same dice in caith's notation.
    caith: String,
    totals: Totals,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rolled {
    pub total: i32,
    /// The faces, such as `[5, 2] + 3`.
    pub faces: String,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DiceError(String);

impl Dice {
    pub fn roll(&self, rng: &mut impl Rng) -> Result<Rolled, DiceError> {
        let failed = || DiceError(format!("{self} could not be rolled."));
        let result = caith::Roller::new(&self.0.caith)
            .and_then(|roller| roller.roll_with(rng))
            .map_err(|_| failed())?;
        let single = result.as_single().ok_or_else(failed)?;
        Ok(Rolled {
            total: single.get_total().try_into().map_err(|_| failed())?,
            faces: single.to_string_history(),
        })
    }

    /// Accepts a total that real dice showed, if these dice can show it.
    pub fn check_total(&self, total: i32) -> Result<i32, DiceError> {
        let totals = &self.0.totals;
        if !totals.exact {
            return Err(DiceError(format!(
                "A total for {self} cannot be checked. Let the app roll it, or enter each part on its own."
            )));
        }
        if !totals.contains(total.into()) {
            let Totals { min, max, gap, .. } = totals;
            let steps = match gap {
                0 | 1 => String::new(),
                _ => format!(", in steps of {gap}"),
            };
            return Err(DiceError(format!(
                "{self} cannot show {total}: it gives {min} to {max}{steps}."
            )));
        }
        Ok(total)
    }

    pub fn min(&self) -> i32 {
        self.0.totals.min as i32
    }

    pub fn max(&self) -> i32 {
        self.0.totals.max as i32
    }

    /// Whether there is nothing to roll.
    pub fn is_fixed(&self) -> bool {
        self.min() == self.max()
    }

    /// Whether every possible total is known, so that a real roll can be checked.
    pub(crate) fn is_checkable(&self) -> bool {
        self.0.totals.exact
    }
}

/// Rolls one die.
pub fn roll_die(faces: u8, rng: &mut impl Rng) -> Result<u8, DiceError> {
    Ok(format!("1d{faces}").parse::<Dice>()?.roll(rng)?.total as u8)
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(typed: &str) -> Result<Self, DiceError> {
        let typed = typed.trim();
        let (caith, totals) = guard::check(typed).map_err(DiceError)?;
        let typed = typed.to_owned();
        Ok(Self(Arc::new(Checked {
            typed,
            caith,
            totals,
        })))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.typed)
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.typed)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(
            untagged,
            expecting = "expected a whole number, or dice such as \"1d6\""
        )]
        enum Typed {
            Dice(String),
            Number(i64),
        }
        let typed = match Typed::deserialize(deserializer)? {
            Typed::Dice(text) => text,
            Typed::Number(number) => number.to_string(),
        };
        typed.parse().map_err(de::Error::custom)
    }
}
