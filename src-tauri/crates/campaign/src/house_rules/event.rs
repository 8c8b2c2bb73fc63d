//! The stored events of house rules.

use std::sync::Arc;

use rules::{Difficulty, RuleSet};
use serde::{Deserialize, Serialize};

use crate::{
    kernel::{Id, Text},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HouseRulesEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    /// The first record, which cannot be undone.
    Founded(Arc<RuleSet>),
    RulesChanged(Arc<RuleSet>),
    ActivitySet {
        activity: Id,
        name: Text,
        minimum: Option<Difficulty>,
    },
    ActivityRemoved {
        activity: Id,
    },
}

impl About for Event {}
