//! The command that an import plays, once it has read its folder.

use serde::Deserialize;
use ts_rs::TS;

use crate::{kernel::Id, pages::NewPage, past_sessions::PastSession};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* imports {
        /// Adds many pages and past game sessions as one step. Their texts may link to each other.
        ImportNotes { notes: Vec<ImportedNote> } => decide::import,
    }}};
}
pub(crate) use commands;

/// It has a `page` or a `session`.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct ImportedNote {
    /// Of the file that it came from. By this and the `digest`, a later import knows it.
    pub path: String,
    /// The name of the folder that the `path` starts in.
    pub folder: Option<String>,
    pub digest: Option<String>,
    pub page: Option<NewPage>,
    /// If a past game session has its number already, or else its date, its text joins that one's notes.
    pub session: Option<PastSession>,
    /// The stored picture that each name means, in this note's texts alone.
    pub pictures: Option<Vec<(String, Id)>>,
}
