//! Undo and redo change which records stand, so among other events they do not fit.

use super::{Event, Undo};
use crate::{
    kernel::Position,
    state::{State, Subject},
};

impl Subject for Undo {
    type Event = Event;
    type State = ();

    fn apply(_: &mut State, _: Position, _: &Event) -> Option<()> {
        None
    }
}
