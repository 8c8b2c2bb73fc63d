//! Faults of the disk and refusals, in words for the Monitor.

use std::{io, path::Path};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: Kind,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A file is not of the kind that was asked for.
    Malformed,
    NotFound,
    /// A name is in use.
    Taken,
    NotAllowed,
    OverLimit,
    /// Another process holds the campaign.
    InUse,
    NewerVersion,
    Damaged,
    /// The disk would not read or write.
    Disk,
}

impl Error {
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
        }
    }

    pub(crate) fn damaged(message: impl Into<String>) -> Self {
        Self::new(Kind::Damaged, message)
    }

    /// A disk fault in plain words. `doing` completes "Could not …", such as "write".
    pub fn disk(doing: &str, path: &Path, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        let cause = match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => {
                "the disk is full. Free some space and try again".into()
            }
            PermissionDenied | ReadOnlyFilesystem => {
                "permission is denied. Check the folder and try again".into()
            }
            NotFound => "it does not exist".into(),
            AlreadyExists | NotADirectory => "a file is in its way".into(),
            IsADirectory => "it is a folder".into(),
            _ => error.to_string(),
        };
        Self::new(
            Kind::Disk,
            format!("Could not {doing} {}: {cause}.", path.display()),
        )
    }
}

/// Puts the path and plain words on an I/O error.
pub(crate) trait OnDisk<T> {
    fn on_disk(self, doing: &str, path: &Path) -> Result<T>;
}

impl<T> OnDisk<T> for io::Result<T> {
    fn on_disk(self, doing: &str, path: &Path) -> Result<T> {
        self.map_err(|error| Error::disk(doing, path, &error))
    }
}
