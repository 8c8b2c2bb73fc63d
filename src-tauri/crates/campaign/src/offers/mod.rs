//! What the Monitor is invited to do, and may dismiss.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub(crate) use command::commands;
pub(crate) use event::{Event, Offer};

pub use crate::journal::Untold as Fact;

pub(crate) struct Offers;
