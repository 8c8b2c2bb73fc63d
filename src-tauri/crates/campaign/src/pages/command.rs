//! The commands for pages.

use serde::Deserialize;
use ts_rs::TS;

use super::PageKind;
use crate::kernel::{Id, Visibility, check::given};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* pages {
        AddPage(new: NewPage) => decide::add,
        EditPage(edit: PageEdit) => decide::edit,
        /// Ticks or clears a check box, by its number from 0, in the text or the private notes.
        TickPage { page: Id, number: usize, done: bool, private_notes: Option<bool> } => decide::tick,
        RemovePage { page: Id } => decide::remove,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewPage {
    pub id: Option<Id>,
    pub name: String,
    /// Lore, if left out.
    pub kind: Option<PageKind>,
    pub aliases: Option<Vec<String>>,
    pub text: Option<String>,
    pub private_notes: Option<String>,
    /// Secret, if left out.
    pub visibility: Option<Visibility>,
    /// Those who see it while it is personal.
    pub legends: Option<Vec<Id>>,
    pub picture: Option<Id>,
}

/// What is left out stays as it is.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct PageEdit {
    pub page: Id,
    pub name: Option<String>,
    pub kind: Option<PageKind>,
    pub aliases: Option<Vec<String>>,
    pub text: Option<String>,
    pub private_notes: Option<String>,
    pub visibility: Option<Visibility>,
    pub legends: Option<Vec<Id>>,
    /// `null` takes the picture away.
    #[serde(default, deserialize_with = "given")]
    pub picture: Option<Option<Id>>,
}
