//! Pages in words.

use super::{Event, Fact, Pages};
use crate::{
    journal::{
        EntryKind, Label, Said, Words,
        wording::{closed, listed},
    },
    kernel::Target,
    state::State,
};

impl Words for Pages {
    fn say(Fact::Learned { page, legends }: &Fact) -> Said {
        let mut text = listed(legends.iter().map(|it| vec![it.clone()]).collect());
        let learn = match legends.len() {
            0 => "The Legends learn of ",
            1 => " learns of ",
            _ => " learn of ",
        };
        text.extend(sentence![learn, page]);
        if closed(&page.text) != page.text {
            text.push(".".into());
        }
        Said::new(EntryKind::Page, text)
    }

    fn label(state: &State, event: &Event) -> Label {
        let name = state.name_of(&Target::Page(event.page().clone()));
        let name = name.map_or("", |it| it);
        match event {
            Event::PageAdded { card, .. } => format!("adding the page “{}”", card.name).into(),
            Event::PageRemoved { name, .. } => format!("removing the page “{name}”").into(),
            Event::PageShown { from, to, .. } => {
                Label::closing(match (to.are_more_than(from), from.are_more_than(to)) {
                    (true, _) => format!("revealing “{name}”"),
                    (_, true) => format!("hiding “{name}”"),
                    _ => format!("the change to “{name}”"),
                })
            }
            _ => format!("the change to “{name}”").into(),
        }
    }
}
