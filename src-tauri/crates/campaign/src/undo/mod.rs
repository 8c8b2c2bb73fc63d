//! Undo and redo. Each is a record of its own, which the history acts on.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub(crate) use command::commands;
pub(crate) use event::Event;

pub use crate::journal::Untold as Fact;

pub(crate) struct Undo;
