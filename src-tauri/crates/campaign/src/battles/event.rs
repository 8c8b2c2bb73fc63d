//! The stored events of battles.

use std::sync::Arc;

use battles::{Detail, Facts, Mission, Pack, PerSide, Score, Side, StatusLine, Winner};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    kernel::{Id, Text, Visibility, twin},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BattleEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    Wargame(Box<Wargame>),
}

impl About for Event {}

impl From<Wargame> for crate::record::AnyEvent {
    fn from(event: Wargame) -> Self {
        Event::Wargame(Box::new(event)).into()
    }
}

/// A result that was scored away from the app.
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Wargame {
    PackLoaded(
        #[serde(with = "twin")]
        #[cfg_attr(test, ts(as = "super::stored::Pack"))]
        Arc<Pack>,
    ),
    PackRemoved {
        pack: String,
    },
    PresetSaved(Preset),
    PresetRemoved {
        preset: Id,
    },
    /// For one army, or for all.
    PoolReset {
        army: Option<String>,
    },

    /// Makes a draft, or changes the plan of a battle.
    Planned {
        battle: Id,
        plan: Arc<Plan>,
    },
    Begun {
        battle: Id,
    },
    CalledOff {
        battle: Id,
    },
    RoundSet {
        battle: Id,
        round: u32,
    },
    /// Adds an entry, or replaces the one with its id.
    Logged {
        battle: Id,
        entry: Arc<LoggedEntry>,
    },
    Struck {
        battle: Id,
        entry: Id,
    },
    /// With `None`, the fighting goes on.
    EndSet {
        battle: Id,
        facts: Option<Arc<Facts>>,
        /// Earlier answers that do not apply now.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        aside: Option<Arc<Facts>>,
    },
    TotalsSet {
        battle: Id,
        totals: Option<Totals>,
    },
    /// Holds the whole result, so that no later change to the scoring can rewrite it.
    Applied {
        battle: Id,
        result: Arc<Applied>,
    },

    /// Follows the start of the scene with this id.
    EngagementStarted {
        engagement: Id,
    },
    /// Follows its tables' results.
    EngagementApplied {
        engagement: Id,
    },
    EngagementCalledOff {
        engagement: Id,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    /// With `visibility`, a draft's or a table's. Any other battle's scene holds both.
    pub title: Text,
    pub visibility: Visibility,
    pub game: Text,
    pub mission_name: Text,
    /// A copy, as it stood at the start.
    #[serde(with = "twin")]
    #[cfg_attr(test, ts(as = "Option<super::stored::Mission>"))]
    pub mission: Option<Arc<Mission>>,
    pub armies: PerSide<String>,
    pub rounds: u32,
    pub legends_side: Option<Side>,
    pub stakes: Vec<Id>,
    pub setup: Facts,
    pub pool: bool,
    /// The battle is one of its tables, and has no scene of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engagement: Option<Id>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct LoggedEntry {
    pub id: Id,
    pub round: u32,
    /// As on a battle sheet.
    pub facts: Facts,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Applied {
    pub account: Account,
    pub moves: Vec<Move>,
}

/// How a battle went, in numbers and words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Account {
    #[serde(with = "twin")]
    #[cfg_attr(test, ts(as = "super::stored::Score"))]
    pub score: Score,
    pub has_vp: bool,
    pub verdict: Option<BattleVerdict>,
    pub by_round: Vec<RoundScore>,
    pub log: Vec<BattleLogLine>,
    #[serde(with = "twin")]
    #[cfg_attr(test, ts(as = "Vec<super::stored::StatusLine>"))]
    pub status: Vec<StatusLine>,
    #[serde(with = "twin")]
    #[cfg_attr(test, ts(as = "Vec<super::stored::Detail>"))]
    pub details: Vec<Detail>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Move {
    pub objective: Id,
    pub by: i32,
    pub from: u8,
    pub to: u8,
    pub of: u8,
}

/// The result for the Legends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum BattleVerdict {
    DecisiveVictory,
    Victory,
    Draw,
    Defeat,
    DecisiveDefeat,
}

/// The VP scored in one round, not the running total.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct RoundScore {
    /// `null` for the scoring at the end, or for totals.
    pub round: Option<u32>,
    #[ts(as = "PerSide<i32>")]
    pub vp: PerSide<i64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct BattleLogLine {
    pub id: Id,
    pub round: u32,
    pub side: Option<Side>,
    pub text: String,
    #[ts(as = "PerSide<i32>")]
    pub vp: PerSide<i64>,
}

/// An event's values, saved under a name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Preset {
    pub id: Id,
    pub mission: String,
    pub event: String,
    pub name: String,
    pub values: Facts,
}
