//! The party: the players' characters, their numbers and their conditions.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
mod facts;
pub(crate) mod view;
pub(crate) mod words;

pub(crate) use apply::{Legend, set_stat};
pub(crate) use command::commands;
pub use command::{LegendEdit, NewLegend};
pub(crate) use event::{Event, Profile};
pub use event::{Presence, Stat};
pub use facts::Fact;

pub(crate) struct Legends;
