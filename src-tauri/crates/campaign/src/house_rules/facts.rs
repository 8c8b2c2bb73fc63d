//! What the journal may tell of house rules.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, HouseRules};
use crate::{
    journal::{Tell, Teller},
    kernel::Position,
    record::Record,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "HouseRulesFact")]
pub enum Fact {
    RulesChanged,
}

impl Tell for HouseRules {
    type Fact = Fact;

    fn fact(_: &Teller, _: &Record, _: Position, event: &Event) -> Option<Fact> {
        matches!(event, Event::RulesChanged(_)).then_some(Fact::RulesChanged)
    }
}
