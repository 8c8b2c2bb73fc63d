//! Campaigns on disk. `docs/formats.md` describes every file.

mod backup;
mod files;
mod folder;
mod log;
mod recovery;
mod rotation;
mod settings;
mod shelf;

pub use backup::BackupFile;
pub(crate) use backup::Snapshot;
pub use files::{read_text, write_json};
pub(crate) use folder::Folder;
pub(crate) use log::Log;
pub use recovery::Damage;
pub use settings::Settings;
pub use shelf::{Listing, Shelf};
