//! What players do from their phones, and the Monitor's answers.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod facts;
mod play;
pub(crate) mod view;
mod words;

pub use apply::Acted;
pub(crate) use command::commands;
pub use command::{Action, KeyedAction, Proposal};
pub use event::{Allowed, Choice, Player};
pub(crate) use event::{Asked, Event, PlayerTest, Proposed, Signature};
pub(crate) use words::sign;

pub use crate::journal::Untold as Fact;

pub(crate) struct Players;
