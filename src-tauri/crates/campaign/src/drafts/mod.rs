//! Putting any kind of draft into play, or discarding it. Each subject keeps its own drafts.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub(crate) use command::commands;
pub(crate) use event::Event;

pub use crate::journal::Untold as Fact;

pub(crate) struct Drafts;
