//! Imports: many notes brought in as one step, and a memory of the files that they came from.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub use command::ImportedNote;
pub(crate) use command::commands;
pub(crate) use event::{Event, Source};

pub use crate::journal::Untold as Fact;

pub(crate) struct Imports;
