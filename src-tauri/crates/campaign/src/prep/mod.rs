//! Prep: the scenes that the Monitor plans for an evening. Players get nothing of a plan.

mod apply;
mod command;
pub(crate) mod decide;
mod event;
pub(crate) mod view;
mod words;

pub(crate) use apply::Plan;
pub(crate) use command::commands;
pub use command::{NewPlan, PlanEdit};
pub(crate) use event::{Brief, Event, Things};

pub use crate::journal::Untold as Fact;

pub(crate) struct Prep;
