//! The built front end. A release build embeds it; a debug build reads it from disk on each request.

use std::borrow::Cow;

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "$BUILT_UI/monitor"]
struct Monitor;

#[derive(Embed)]
#[folder = "$BUILT_UI/players"]
struct Players;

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
