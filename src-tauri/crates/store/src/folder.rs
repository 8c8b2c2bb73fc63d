//! One campaign's folder, and the small files beside its store.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::PathBuf,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{FORMAT, Result, check_format, files};

#[derive(Debug, Clone)]
pub(crate) struct Folder {
    pub id: String,
    pub path: PathBuf,
}

/// Read without the lock, for listing.
#[derive(Serialize, Deserialize)]
struct Label {
    format: u32,
    #[serde(default)]
    name: String,
}

/// The latest confirmed record. sled drops a damaged tail in silence, and this gives it away.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Head {
    pub sequence: u32,
    pub time: Timestamp,
}

impl Folder {
    pub fn store(&self) -> PathBuf {
        self.path.join("store")
    }

    pub fn head_path(&self) -> PathBuf {
        self.path.join("head.json")
    }

    /// Present from when damage is noticed until the campaign is recovered.
    pub fn damage_path(&self) -> PathBuf {
        self.path.join("damage.json")
    }

    /// A lost label costs the name alone; the store still opens.
    pub fn name(&self) -> String {
        self.label()
            .map(|label| label.name)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("Campaign {}", self.id))
    }

    pub fn check_format(&self) -> Result<()> {
        self.label()
            .map_or(Ok(()), |label| check_format(label.format))
    }

    pub fn write_name(&self, name: &str) -> Result<()> {
        files::write_json(
            &self.path.join("campaign.json"),
            &Label {
                format: FORMAT,
                name: name.to_owned(),
            },
        )
    }

    pub fn head(&self) -> Option<Head> {
        serde_json::from_slice(&fs::read(self.head_path()).ok()?).ok()
    }

    fn label(&self) -> Option<Label> {
        serde_json::from_slice(&fs::read(self.path.join("campaign.json")).ok()?).ok()
    }
}

impl Head {
    /// Written in place and at a fixed length, so that it needs no free space. It is written after
    /// the store is synced and never synced itself: a power cut can only leave it behind.
    pub(crate) fn write(&self, file: &mut File) -> io::Result<()> {
        file.rewind()?;
        file.write_all(format!("{:<79}\n", serde_json::to_string(self)?).as_bytes())
    }
}
