//! A campaign: its commands, its event log, undo, backups and a view per audience.
//!
//! Data goes one way: `command → decide → events → stored → apply → view`. [`Campaign`] is that
//! path in memory, [`Live`] puts the disk in the middle of it, and [`Shelf`] keeps the campaigns.

mod battle;
mod campaign;
mod command;
mod decide;
mod error;
mod event;
mod history;
mod id;
pub mod limits;
mod shelf;
mod state;
mod subject;
pub mod view;
mod words;

pub use battle::{BattlePlan, Segments, Totals};
pub use campaign::{Campaign, Played};
pub use command::{
    Command, DeadlineInput, LegendEdit, NewLegend, NewObjective, ObjectiveEdit, Proposal, RealDice,
};
pub use error::{Code, Error, Result};
pub use id::{Id, Target};
pub use shelf::{BackupFile, Damage, Listing, Live, Settings, Shelf, Watch, read_text, write_json};
pub use words::{Countdown, CountedBy, Deadline, Ending, Mode, Presence, Visibility};
