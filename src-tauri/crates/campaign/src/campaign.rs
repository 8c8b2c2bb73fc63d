//! A campaign in memory, which knows no disk or clock.

use std::sync::Arc;

use jiff::Timestamp;
use rules::RuleSet;

use crate::{
    history::History,
    house_rules,
    kernel::{Audience, Result},
    record::{FORMAT, Record},
    sight::Sight,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Campaign {
    pub(crate) name: String,
    pub(crate) history: History,
}

impl Campaign {
    /// An empty campaign that is kept nowhere. [`crate::Shelf`] makes the kept ones.
    pub fn new(name: &str, now: Timestamp) -> Self {
        let mut history = History::default();
        history
            .apply(founding(now))
            .expect("the founding record fits an empty history");
        Self {
            name: name.to_owned(),
            history,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rules(&self) -> &RuleSet {
        self.history.state.rules()
    }

    pub(crate) fn sight<'a>(&'a self, audience: &'a Audience) -> Result<Sight<'a>> {
        if let Audience::Legend(id) = audience {
            self.history.state.legend(id)?;
        }
        Ok(Sight::new(&self.history.state, audience))
    }

    pub(crate) fn monitor_sight(&self) -> Sight<'_> {
        Sight::new(&self.history.state, &Audience::Monitor)
    }
}

/// A campaign keeps its own copy of the rules, so that later defaults never change it.
pub(crate) fn founding(time: Timestamp) -> Record {
    Record {
        version: FORMAT,
        sequence: 1,
        time,
        events: vec![house_rules::Event::Founded(Arc::default()).into()].into(),
        by: None,
    }
}
