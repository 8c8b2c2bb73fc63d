//! What the Monitor has asked the table screen to show.

use std::path::PathBuf;

use campaign::{Campaign, Id, Result, Shelf, remove_files};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::links;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TableScreen {
    pub spotlight: Option<Id>,
    pub blank: bool,
}

impl TableScreen {
    /// A spotlight ends for good with its objective, or when that is hidden: even its id would tell.
    pub(crate) fn follow(&mut self, campaign: &Campaign) {
        self.spotlight.take_if(|id| !campaign.is_on_table(id));
    }
}

/// A file that is there while the screen is blank, so that a restart does not uncover it.
pub(crate) struct BlankFile(PathBuf);

impl BlankFile {
    pub fn of(shelf: &Shelf, campaign: &Id) -> Self {
        Self(links::folder(shelf).join(format!("{campaign}.blank")))
    }

    pub fn is_blank(&self) -> bool {
        self.0.exists()
    }

    pub fn keep(&self, blank: bool) -> Result<()> {
        match blank {
            true => links::write(&self.0, &true),
            false => remove_files([self.0.clone()]),
        }
    }
}
