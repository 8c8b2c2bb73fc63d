//! A campaign: its commands, its event log, undo, backups and a view per audience.
//!
//! Data goes one way: `command → decide → events → stored → apply → view`. [`Campaign`] is that
//! path in memory, [`Live`] puts the disk in the middle of it, and [`Shelf`] keeps the campaigns.
//! `docs/architecture.md` explains the layers, and how to add a subject.

/// The one list of subjects, each as its folder and its name. The events, the state, the commands
/// and the journal are all put together from it.
macro_rules! for_each_subject {
    ($then:ident) => {
        $then! {
            legends Legends,
            objectives Objectives,
            threats Threats,
            owed Owed,
            offers Offers,
            story Story,
            past_sessions PastSessions,
            notes Notes,
            pages Pages,
            pictures Pictures,
            battles Battles,
            prep Prep,
            players Players,
            imports Imports,
            house_rules HouseRules,
            drafts Drafts,
            corrections Corrections,
            undo Undo,
        }
    };
}

/// A sentence, from text and links.
macro_rules! sentence {
    ($($part:expr),* $(,)?) => { vec![$($crate::writing::Span::from($part)),*] };
}

mod battles;
mod corrections;
mod drafts;
mod house_rules;
mod imports;
mod legends;
mod notes;
mod objectives;
mod offers;
mod owed;
mod pages;
mod past_sessions;
mod pictures;
mod players;
mod prep;
mod story;
mod threats;
mod undo;

mod campaign;
mod command;
mod history;
mod journal;
mod kernel;
mod play;
mod record;
mod shelf;
mod sight;
mod state;
mod thing;
mod turn;
pub mod view;
mod writing;

pub use battles::{BattlePlan, Segments, Totals};
pub use campaign::Campaign;
pub use command::Command;
pub use imports::ImportedNote;
pub use kernel::{Code, Error, Id, Result, Target, Visibility, limits};
pub use legends::{LegendEdit, NewLegend, Presence};
pub use objectives::{
    Countdown, CountedBy, Deadline, DeadlineInput, EndedAs, Ending, NewObjective, ObjectiveEdit,
};
pub use owed::RealDice;
pub use pages::{NewPage, PageEdit, PageKind};
pub use past_sessions::PastSession;
pub use players::{Acted, Action, Allowed, Choice, KeyedAction, Player, Proposal};
pub use prep::{NewPlan, PlanEdit};
pub use shelf::{
    BackupFile, Carriable, CarryOver, Damage, Listing, Live, Settings, Shelf, Watch, read_text,
    remove_files, write_json, write_piecemeal, write_unsynced, write_whole,
};
pub use store::{Picture, PictureFile, PictureSize, Pictures, picture_id};
pub use story::Mode;
pub use threats::{Advances, NewThreat, ThreatEdit, ThreatStatus};
pub use turn::Played;
