//! Offers in words. The journal does not tell of them.

use super::{Event, Fact, Offers};
use crate::{
    journal::{Label, Said, Tell, Words},
    state::State,
};

impl Tell for Offers {
    type Fact = Fact;
}

impl Words for Offers {
    fn say(fact: &Fact) -> Said {
        match *fact {}
    }

    fn label(_: &State, _: &Event) -> Label {
        Label::minor("dismissing an offer")
    }
}
