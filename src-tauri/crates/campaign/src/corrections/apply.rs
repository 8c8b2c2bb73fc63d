//! What has been done to journal entries since they were written.

use super::{Corrections, Event};
use crate::{
    kernel::{Position, UndoMap, Visibility},
    record::{AnyEvent, Writing},
    state::{State, Subject},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Amendment {
    pub writing: Option<Writing>,
    pub visibility: Option<Visibility>,
    /// Its visibility before it was last hidden, if that was changed too.
    pub when_seen: Option<Visibility>,
    /// Where its correction starts.
    pub corrected: Option<Position>,
}

impl Subject for Corrections {
    type Event = Event;
    type State = UndoMap<Position, Amendment>;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        let record = at.0;
        match event {
            Event::Rewritten { entry, writing } => amend(state, record, *entry, |it| {
                it.writing = Some(writing.clone())
            }),
            Event::EntryShown { entry, visibility } => amend(state, record, *entry, |it| {
                it.when_seen = it.visibility.filter(|was| *was != Visibility::Secret);
                it.visibility = Some(*visibility)
            }),
            Event::Corrected { first, last } => {
                (first <= last && last.0 < record).then_some(())?;
                for entry in [first, last] {
                    amend(state, record, *entry, |it| it.corrected = Some(at));
                }
            }
        }
        Some(())
    }
}

fn amend(state: &mut State, record: u32, entry: Position, change: impl FnOnce(&mut Amendment)) {
    let mut amendment = state.corrections.get(&entry).cloned().unwrap_or_default();
    change(&mut amendment);
    state.corrections.put(record, entry, amendment);
}

impl State {
    /// An entry's text, if it has been edited.
    pub fn rewriting(&self, entry: Position) -> Option<&Writing> {
        self.corrections.get(&entry)?.writing.as_ref()
    }

    /// Today's text of an entry that is a note.
    pub fn note_of<'a>(&'a self, entry: Position, event: &'a AnyEvent) -> Option<&'a Writing> {
        let written = event.about().writing()?;
        Some(self.rewriting(entry).unwrap_or(written))
    }

    /// Today's visibility of an entry that has one of its own.
    pub fn visibility_of(&self, entry: Position, event: &AnyEvent) -> Option<Visibility> {
        let written = event.about().own_visibility()?;
        let amended = self.corrections.get(&entry).and_then(|it| it.visibility);
        Some(amended.unwrap_or(written))
    }

    /// What revealing an entry returns it to, so that a personal note stays personal.
    pub fn when_seen(&self, entry: Position, event: &AnyEvent) -> Visibility {
        let amended = self.corrections.get(&entry).and_then(|it| it.when_seen);
        match amended.or(event.about().own_visibility()) {
            Some(Visibility::Secret) if !event.about().readers().is_empty() => Visibility::Personal,
            Some(Visibility::Personal) => Visibility::Personal,
            _ => Visibility::Public,
        }
    }

    pub fn is_corrected(&self, entry: Position) -> bool {
        self.corrections
            .get(&entry)
            .is_some_and(|it| it.corrected.is_some())
    }
}
