//! House rules in words.

use rules::RuleChange;

use super::{Event, Fact, HouseRules};
use crate::{
    journal::{EntryKind, Label, Said, Words},
    state::State,
};

impl Words for HouseRules {
    fn say(fact: &Fact) -> Said {
        let Fact::RulesChanged { changes } = fact;
        let opening = if changes.is_empty() {
            "The house rules are confirmed as they stand."
        } else {
            "The house rules change, for play from here on."
        };
        let lines = changes.iter().map(
            |RuleChange {
                 label, from, to, ..
             }| sentence![format!("“{label}” goes from {from} to {to}.")],
        );
        Said {
            lines: lines.collect(),
            ..Said::new(EntryKind::Rules, sentence![opening])
        }
    }

    fn label(_: &State, event: &Event) -> Label {
        match event {
            Event::Founded(_) | Event::RulesChanged(_) => "the change of house rules".into(),
            Event::ActivitySet { name, .. } => format!("the Activity “{name}”").into(),
            Event::ActivityRemoved { .. } => "removing an Activity".into(),
        }
    }

    fn search_words(_: &State, event: &Event, found: &mut impl FnMut(&[&str])) {
        if let Event::RulesChanged(_) = event {
            found(&["house rules"]);
        }
    }
}
