//! The commands that add a past game session, and that number and date any.

use serde::Deserialize;
use ts_rs::TS;

use crate::kernel::Visibility;

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* past_sessions {
        AddPastSession(new: PastSession) => decide::add,
        /// `session` is its number. The note is as visible as its heading, unless that is given.
        AddPastNote { session: i32, text: String, visibility: Option<Visibility> }
            => decide::add_note,
        RemovePastSession { session: i32 } => decide::remove,
        /// An empty `date` goes back to the day that it was played here, or to none.
        EditSession {
            session: i32,
            number: Option<i32>,
            date: Option<String>,
            title: Option<String>
        } => decide::edit,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct PastSession {
    /// Without it, one more than that of the game session before it by date.
    pub number: Option<i32>,
    /// As `2026-03-14`.
    pub date: Option<String>,
    pub title: Option<String>,
    /// Its notes, as Markdown.
    pub text: Option<String>,
    pub visibility: Option<Visibility>,
}
