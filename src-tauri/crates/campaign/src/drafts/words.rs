//! Drafts in words. The journal does not tell of them.

use super::{Drafts, Event, Fact};
use crate::{
    journal::{Label, Said, Tell, Words},
    state::State,
};

impl Tell for Drafts {
    type Fact = Fact;
}

impl Words for Drafts {
    fn say(fact: &Fact) -> Said {
        match *fact {}
    }

    fn label(_: &State, _: &Event) -> Label {
        "discarding a draft".into()
    }
}
