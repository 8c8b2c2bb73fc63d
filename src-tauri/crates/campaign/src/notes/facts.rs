//! What the journal may tell of notes and free rolls.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Notes};
use crate::{
    journal::{Tell, Teller},
    kernel::Position,
    record::Record,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "NoteFact")]
pub enum Fact {
    /// Its text is the entry's `note`.
    Noted,
    /// `faces` is empty when real dice were rolled.
    Rolled {
        dice: String,
        total: i32,
        faces: String,
    },
}

impl Tell for Notes {
    type Fact = Fact;

    fn fact(_: &Teller, _: &Record, _: Position, event: &Event) -> Option<Fact> {
        match event {
            Event::NoteDrafted { .. } => None,
            Event::Noted { .. } => Some(Fact::Noted),
            Event::Rolled {
                dice, total, faces, ..
            } => Some(Fact::Rolled {
                dice: dice.to_string(),
                total: *total,
                faces: faces.to_string(),
            }),
        }
    }
}
