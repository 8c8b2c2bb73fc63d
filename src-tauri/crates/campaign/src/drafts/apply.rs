//! Taking a draft away.

use super::{Drafts, Event};
use crate::{
    kernel::Position,
    state::{State, Subject},
};

impl Subject for Drafts {
    type Event = Event;
    type State = ();

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        let Event::DraftDiscarded { draft } = event;
        state
            .notes
            .remove(at.0, draft)
            .or_else(|| state.objectives.remove(at.0, draft))
    }
}
