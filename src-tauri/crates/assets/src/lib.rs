//! The built front end and the manual. A release build embeds them; a debug build reads them from disk on each request.

use std::borrow::Cow;

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "$BUILT_UI/monitor"]
struct Monitor;

#[derive(Embed)]
#[folder = "$BUILT_UI/players"]
struct Players;

#[derive(Embed)]
#[folder = "../../../docs"]
struct Manual;

pub struct File {
    pub bytes: Cow<'static, [u8]>,
    pub media_type: String,
}

impl From<EmbeddedFile> for File {
    fn from(file: EmbeddedFile) -> Self {
        Self {
            media_type: file.metadata.mimetype().to_owned(),
            bytes: file.data,
        }
    }
}

/// A file of the Monitor's bundle, such as `index.html`.
pub fn monitor(path: &str) -> Option<File> {
    Monitor::get(path).map(File::from)
}

/// A file of the bundle for phones and the table screen, which holds none of the Monitor's.
pub fn players(path: &str) -> Option<File> {
    Players::get(path).map(File::from)
}

/// A page or picture of the manual, such as `playing.md`.
pub fn manual(path: &str) -> Option<File> {
    Manual::get(path).map(File::from)
}
