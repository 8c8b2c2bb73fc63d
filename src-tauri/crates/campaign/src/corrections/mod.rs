//! Mending the past without undoing what came after: editing text, and "Correct this".

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub use command::Numbers;
pub(crate) use command::commands;
pub(crate) use event::Event;

pub use crate::journal::Untold as Fact;

pub(crate) struct Corrections;
