use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Check, Expression, Template};

/// The largest number that a field takes. A sum over a full table, times 100, still fits 64 bits.
pub(crate) const MAX_NUMBER: i64 = 1_000_000_000_000;
pub(crate) const MAX_ROWS: i64 = 200;

/// One thing that the Monitor enters: at set-up, with an event, or at the end.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, export_to = "battles/")]
pub struct Field {
    pub name: String,
    pub label: String,
    pub kind: Kind,
    /// Entered once for each side, under `a` and `b`.
    #[serde(default)]
    pub per_side: bool,
    pub help: Option<String>,
    /// Replaces the label when the fact is asked for, so that it can follow the set-up.
    pub ask: Option<Template>,
    /// Bounds a number, or the length of a list.
    #[ts(type = "number | null")]
    pub min: Option<i64>,
    #[ts(type = "number | null")]
    pub max: Option<i64>,
    #[serde(default)]
    pub options: Vec<Choice>,
    /// What `null` means, where it is allowed.
    pub none: Option<String>,
    #[serde(default)]
    pub optional: bool,
    /// Kept from the players until the battle ends.
    #[serde(default)]
    pub secret: bool,
    /// A die from `min` to `max`, which the app rolls if no face is given.
    #[serde(default)]
    pub rolled: bool,
    pub implied_by: Option<Expression>,
    pub calculator: Option<String>,
    #[serde(default)]
    pub column: Vec<Field>,
    /// Names the rows of a table that always has the same ones.
    #[serde(default)]
    pub rows: Vec<String>,
    /// Applied to each row.
    #[serde(default)]
    pub check: Vec<Check>,
    /// Sums over the rows, which expressions read like fields.
    #[serde(default)]
    pub totals: IndexMap<String, Expression>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, export_to = "battles/")]
pub enum Kind {
    #[default]
    Whole,
    Decimal,
    Flag,
    Choice,
    Tags,
    Text,
    Names,
    Table,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, export_to = "battles/")]
pub struct Choice {
    pub id: String,
    pub label: String,
}

impl Field {
    /// The least and the most: of the value for a number, of the length for a list.
    pub fn range(&self) -> (i64, i64) {
        match self.kind {
            Kind::Whole | Kind::Decimal => {
                // A battle's own copy of a mission is never proofread again.
                let bound = |bound: i64| bound.clamp(-MAX_NUMBER, MAX_NUMBER);
                (
                    self.min.map_or(0, bound),
                    self.max.map_or(MAX_NUMBER, bound),
                )
            }
            _ if !self.rows.is_empty() => (self.rows.len() as i64, self.rows.len() as i64),
            _ => (
                self.min.unwrap_or(0),
                self.max.unwrap_or(MAX_ROWS).min(MAX_ROWS),
            ),
        }
    }

    pub(crate) fn option(&self, id: &str) -> Option<&Choice> {
        self.options.iter().find(|option| option.id == id)
    }
}
