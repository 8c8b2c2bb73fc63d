//! Proposals in words. The journal does not tell of them.

use super::{Event, Fact, Players};
use crate::{
    journal::{Label, Said, Tell, Words},
    state::State,
};

impl Tell for Players {
    type Fact = Fact;
}

impl Words for Players {
    fn say(fact: &Fact) -> Said {
        match *fact {}
    }

    fn label(_: &State, _: &Event) -> Label {
        Label::minor("the answer to a proposal")
    }
}
