//! The campaign's pictures by name, the Legends' portraits, and what is shown on the table.
//!
//! The pictures themselves lie beside the log, and are known here by their ids alone.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub(crate) use command::commands;
pub(crate) use event::{Event, Handout};

pub use crate::journal::Untold as Fact;

pub(crate) struct Pictures;
