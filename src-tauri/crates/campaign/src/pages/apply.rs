//! The pages as they stand.

use std::sync::Arc;

use super::{Card, Event, PageText, Pages, Readers};
use crate::{
    kernel::{Error, Id, Position, Result, Target, UndoMap},
    state::{State, Subject},
    thing::Thing,
};

/// Its texts are shared with the log, so that a page is held once.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Page {
    pub card: Arc<Card>,
    pub readers: Arc<Readers>,
    pub text: PageText,
    pub private_notes: PageText,
    /// The record that added it. A removed page's id may be used again.
    pub added: u32,
    /// How often today's readers have seen its text change.
    pub rewrites_seen: u32,
}

impl Page {
    fn thing(&self, id: &Id) -> Thing<'_> {
        Thing {
            aliases: &self.card.aliases,
            name_is_secret: false,
            ..Thing::new(
                Target::Page(id.clone()),
                &self.card.name,
                self.readers.access(),
            )
        }
    }
}

impl Subject for Pages {
    type Event = Event;
    type State = UndoMap<Id, Page>;

    fn apply(state: &mut State, Position(record, _): Position, event: &Event) -> Option<()> {
        let pages = &mut state.pages;
        match event {
            Event::PageAdded {
                page,
                card,
                readers,
            } => {
                let added = Page {
                    card: card.clone(),
                    readers: readers.clone(),
                    text: PageText::default(),
                    private_notes: PageText::default(),
                    added: record,
                    rewrites_seen: 0,
                };
                pages.put(record, page.clone(), added);
            }
            Event::PageEdited { page, card } => pages.edit(record, page)?.card = card.clone(),
            Event::PageWritten {
                page,
                text,
                noticed,
            } => {
                let page = pages.edit(record, page)?;
                page.text = text.clone();
                page.rewrites_seen += u32::from(*noticed);
            }
            Event::PageAnnotated {
                page,
                private_notes,
            } => pages.edit(record, page)?.private_notes = private_notes.clone(),
            Event::PageShown { page, to, .. } => {
                let page = pages.edit(record, page)?;
                (page.readers, page.rewrites_seen) = (to.clone(), 0);
            }
            Event::PageRemoved { page, .. } => pages.remove(record, page)?,
        }
        Some(())
    }

    fn thing<'a>(state: &'a State, target: &Target) -> Option<Thing<'a>> {
        let Target::Page(id) = target else {
            return None;
        };
        Some(state.pages.get(id)?.thing(id))
    }

    fn things(state: &State) -> impl Iterator<Item = Thing<'_>> {
        state.pages.iter().map(|(id, it)| it.thing(id))
    }

    fn rewords(_: &State, event: &Event) -> Option<Target> {
        match event {
            Event::PageWritten { .. } | Event::PageAnnotated { .. } => None,
            _ => Some(Target::Page(event.page().clone())),
        }
    }
}

impl State {
    pub fn page(&self, id: &Id) -> Result<&Page> {
        self.pages
            .get(id)
            .ok_or_else(|| Error::not_found("page", id))
    }
}
