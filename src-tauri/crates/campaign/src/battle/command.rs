//! The parts of the battle commands.

use battles::{Facts, PerSide, Side, Winner};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Id, Visibility};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct BattlePlan {
    pub id: Option<Id>,
    pub title: Option<String>,
    /// An id from the library. With `game`, any name.
    pub mission: String,
    /// A game that the library does not hold, whose battles are known by their totals alone.
    pub game: Option<String>,
    pub armies: PerSide<String>,
    pub rounds: Option<i32>,
    pub legends_side: Option<Side>,
    pub stakes: Option<Vec<Id>>,
    /// As on a battle sheet. A secondary that is left out is rolled, or drawn from the pool.
    pub setup: Option<Facts>,
    pub pool: Option<bool>,
    pub visibility: Option<Visibility>,
    pub draft: Option<bool>,
    /// For a battle that has already been fought.
    pub totals: Option<Totals>,
}

/// A result that was scored away from the app. It is also stored as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct Totals {
    pub a: i32,
    pub b: i32,
    /// Most VP, if left out.
    pub winner: Option<Winner>,
    /// Won at once, which is decisive in a mission without VP.
    pub outright: Option<bool>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export)]
pub struct Segments {
    pub objective: Id,
    pub by: i32,
}
