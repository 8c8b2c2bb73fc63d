//! The drafted notes. One that is in play lives in the log alone.

use super::{Event, Notes};
use crate::{
    kernel::{Id, Position, UndoMap, Visibility},
    record::Writing,
    state::{State, Subject},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DraftNote {
    pub writing: Writing,
    pub visibility: Visibility,
}

impl Subject for Notes {
    type Event = Event;
    type State = UndoMap<Id, DraftNote>;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        if let Event::NoteDrafted {
            note,
            writing,
            visibility,
        } = event
        {
            let draft = DraftNote {
                writing: writing.clone(),
                visibility: *visibility,
            };
            state.notes.put(at.0, note.clone(), draft);
        }
        Some(())
    }

    fn holds_id(state: &State, id: &Id) -> bool {
        state.notes.contains_key(id)
    }
}
