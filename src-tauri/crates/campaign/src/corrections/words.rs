//! Corrections in words. The journal tells of them with the entries that they change.

use super::{Corrections, Event, Fact};
use crate::{
    journal::{Label, Said, Tell, Words},
    state::State,
};

impl Tell for Corrections {
    type Fact = Fact;
}

impl Words for Corrections {
    fn say(fact: &Fact) -> Said {
        match *fact {}
    }

    fn label(_: &State, event: &Event) -> Label {
        match event {
            Event::Rewritten { .. } | Event::EntryShown { .. } => "the edit to the journal".into(),
            Event::Corrected { .. } => "the correction".into(),
        }
    }
}
