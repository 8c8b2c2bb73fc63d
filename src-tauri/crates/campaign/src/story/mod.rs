//! Game sessions and their scenes.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod facts;
pub(crate) mod view;
mod words;

pub(crate) use apply::Scene;
pub(crate) use command::commands;
pub(crate) use event::Event;
pub use event::Mode;
pub use facts::Fact;

pub(crate) struct Story;
