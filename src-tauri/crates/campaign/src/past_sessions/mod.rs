//! Game sessions from before the campaign moved in, and the number and date of every game session.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
mod facts;
pub(crate) mod view;
mod words;

pub(crate) use apply::{Slot, in_order, number_at};
pub use command::PastSession;
pub(crate) use command::commands;
pub(crate) use event::{Event, SessionKey};
pub use facts::Fact;

pub(crate) struct PastSessions;
