//! What the store asks of the code that gives records their meaning.

use crate::{Error, Head, Kind, Result};

/// The format of stores and backups that this release writes.
pub const FORMAT: u32 = 1;

/// The state that records add up to. The store calls a campaign whole only if it replays.
pub trait Replay: Default {
    type Record: Send;

    fn read(json: &[u8]) -> Result<Self::Record>;

    /// Refuses a record that does not follow from those before it.
    fn apply(&mut self, record: Self::Record) -> Result<()>;

    /// Of the last record applied.
    fn head(&self) -> Head;
}

pub fn check_format(version: u32) -> Result<()> {
    if version <= FORMAT {
        return Ok(());
    }
    let message = format!(
        "This was saved by a newer Throughline (format {version}; this one reads up to {FORMAT}). \
         Update the app to open it. Nothing was changed."
    );
    Err(Error::new(Kind::NewerVersion, message))
}
