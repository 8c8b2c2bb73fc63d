//! The imports that stand.

use std::sync::Arc;

use super::{Event, Imports, Source};
use crate::{
    kernel::{Position, UndoMap},
    state::{State, Subject},
};

impl Subject for Imports {
    type Event = Event;
    /// By the record that made each.
    type State = UndoMap<u32, Arc<[Source]>>;

    fn apply(state: &mut State, Position(record, _): Position, event: &Event) -> Option<()> {
        let Event::NotesImported { sources } = event;
        state.imports.put(record, record, sources.clone());
        Some(())
    }
}
