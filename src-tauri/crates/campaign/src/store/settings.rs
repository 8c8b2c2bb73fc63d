//! What this computer remembers, apart from any campaign.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Shelf, files};
use crate::{Id, Result, error::OnDisk};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Settings {
    /// The one that the window had open.
    pub last_campaign: Option<Id>,
    /// Where automatic backups go, if not to the data folder.
    pub backup_folder: Option<PathBuf>,
}

impl Shelf {
    /// Unreadable settings are not worth stopping play for.
    pub fn settings(&self) -> Settings {
        let stored = fs::read(self.root().join("settings.json")).ok();
        stored
            .and_then(|json| serde_json::from_slice(&json).ok())
            .unwrap_or_default()
    }

    pub fn remember(&self, campaign: Option<Id>) -> Result<()> {
        let settings = self.settings();
        if settings.last_campaign == campaign {
            return Ok(());
        }
        self.write_settings(&Settings {
            last_campaign: campaign,
            ..settings
        })
    }

    /// `None` goes back to the data folder. A folder that cannot be written is refused.
    pub fn set_backup_folder(&self, folder: Option<PathBuf>) -> Result<()> {
        if let Some(folder) = &folder {
            tempfile::tempfile_in(folder).on_disk("write to", folder)?;
        }
        self.write_settings(&Settings {
            backup_folder: folder,
            ..self.settings()
        })
    }

    pub fn backup_folder(&self) -> PathBuf {
        self.settings()
            .backup_folder
            .unwrap_or_else(|| self.default_backup_folder())
    }

    pub(super) fn default_backup_folder(&self) -> PathBuf {
        self.root().join("backups")
    }

    fn write_settings(&self, settings: &Settings) -> Result<()> {
        fs::create_dir_all(self.root()).on_disk("create", self.root())?;
        files::write_json(&self.root().join("settings.json"), settings)
    }
}
