//! What this computer remembers, apart from any campaign.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::{DataFolder, Result, error::OnDisk, files};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The one that the window had open.
    pub last_campaign: Option<String>,
    /// Where automatic backups go, if not to the data folder.
    pub backup_folder: Option<PathBuf>,
}

impl DataFolder {
    /// Unreadable settings are not worth stopping play for.
    pub fn settings(&self) -> Settings {
        let stored = fs::read(self.root().join("settings.json")).ok();
        stored
            .and_then(|json| serde_json::from_slice(&json).ok())
            .unwrap_or_default()
    }

    pub fn remember(&self, campaign: Option<String>) -> Result<()> {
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

    pub(crate) fn default_backup_folder(&self) -> PathBuf {
        self.root().join("backups")
    }

    fn write_settings(&self, settings: &Settings) -> Result<()> {
        fs::create_dir_all(self.root()).on_disk("create", self.root())?;
        files::write_json(&self.root().join("settings.json"), settings)
    }
}
