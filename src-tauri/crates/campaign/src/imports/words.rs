//! Imports in words. The journal does not tell of them.

use super::{Event, Fact, Imports};
use crate::{
    journal::{Label, Said, Tell, Words},
    state::State,
};

impl Tell for Imports {
    type Fact = Fact;
}

impl Words for Imports {
    fn say(fact: &Fact) -> Said {
        match *fact {}
    }

    fn label(_: &State, Event::NotesImported { sources }: &Event) -> Label {
        Label::closing(match sources.len() {
            1 => "importing 1 note".to_owned(),
            count => format!("importing {count} notes"),
        })
    }
}
