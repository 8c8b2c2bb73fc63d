//! Rewards and Stability Tests, from falling due to being rolled or waived.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
mod facts;
pub(crate) mod view;
mod words;

pub use command::RealDice;
pub(crate) use command::commands;
pub(crate) use event::{Debt, Due, Event, Source};
pub use facts::{Fact, News};

pub(crate) struct Owed;
