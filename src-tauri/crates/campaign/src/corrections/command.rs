//! The commands that mend a journal entry.

use serde::Serialize;
use ts_rs::TS;

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* corrections {
        EditEntry { entry: String, text: Option<String>, visibility: Option<Visibility> }
            => decide::edit_entry,
        /// Appends the opposite of an entry's change and then, if any number is given, the right one.
        Correct {
            entry: String,
            reason: Option<String>,
            by: Option<i32>,
            target: Option<i32>,
            roll: Option<i32>,
            loss: Option<i32>
        } => decide::correct,
    }}};
}
pub(crate) use commands;

/// The numbers of an entry that a correction can put right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Numbers {
    /// Segments or points, signed.
    pub by: Option<i32>,
    pub target: Option<i32>,
    pub roll: Option<i32>,
    pub loss: Option<i32>,
}
