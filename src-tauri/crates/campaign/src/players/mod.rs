//! What players send, and the Monitor's answers.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub use command::Proposal;
pub(crate) use command::commands;
pub(crate) use event::{Asked, Event, Proposed};

pub use crate::journal::Untold as Fact;

pub(crate) struct Players;
