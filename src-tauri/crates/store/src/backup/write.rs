//! Writing a backup, a line at a time.

use std::{
    io::{self, Write},
    path::Path,
};

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{End, Header, KIND, PictureLine};
use crate::{
    DataFolder, Error, FORMAT, Kind, Pictures, Result,
    files::{self, Manner},
    folder::{Confirmed, Folder},
    lineage::Lineage,
    records::Records,
};

/// A campaign's records up to one moment. Play can go on while it is written.
pub struct Snapshot {
    pub(super) header: Header,
    /// The first records, when the store cannot give them.
    first: Vec<Vec<u8>>,
    records: Records,
    pictures: Pictures,
}

struct Lines<'a> {
    file: &'a mut dyn Write,
    checksum: crc32fast::Hasher,
}

impl Snapshot {
    pub(crate) fn new(
        data: &DataFolder,
        folder: &Folder,
        confirmed: Confirmed,
        records: Records,
    ) -> Self {
        let Confirmed { head, session } = confirmed;
        let header = Header {
            kind: KIND.into(),
            version: FORMAT,
            campaign: folder.id.clone(),
            name: folder.name(),
            records: head.sequence,
            time: head.time,
            session,
            since: Lineage::of(folder).start_of(head.sequence),
        };
        Self {
            header,
            first: Vec::new(),
            records,
            pictures: Pictures::of(data, folder),
        }
    }

    pub(crate) fn starting_with(self, first: Vec<Vec<u8>>) -> Self {
        Self { first, ..self }
    }

    /// Writes one file that is complete with its pictures.
    pub fn write(&self, path: &Path) -> Result<()> {
        let mut lost = None;
        self.write_with(path, |lines| {
            for id in self.pictures.ids() {
                match self.pictures.bytes(&id) {
                    Ok(bytes) => lines.add_picture(&id, &bytes)?,
                    // A picture that is beyond saving must not cost the rest its backup.
                    Err(error) if error.kind == Kind::Damaged => lost = Some(error),
                    Err(error) => return Err(io::Error::other(error)),
                }
            }
            Ok(())
        })?;
        lost.map_or(Ok(()), |lost| Err(lacking(path, &lost)))
    }

    /// Writes a file that only names its pictures.
    pub(crate) fn write_apart(&self, path: &Path) -> Result<()> {
        self.write_with(path, |lines| {
            self.pictures.ids().iter().try_for_each(|picture| {
                lines.add(&serde_json::to_vec(&PictureLine {
                    picture,
                    bytes: None,
                })?)
            })
        })
    }

    /// Writes what the first release can restore.
    pub(super) fn write_format_1(mut self, path: &Path) -> Result<()> {
        self.header = Header {
            version: 1,
            session: None,
            since: None,
            ..self.header
        };
        self.write_with(path, |_| Ok(()))
    }

    fn write_with(
        &self,
        path: &Path,
        pictures: impl FnOnce(&mut Lines) -> io::Result<()>,
    ) -> Result<()> {
        files::replace(path, Manner::Private, |file| {
            let mut lines = Lines {
                file,
                checksum: crc32fast::Hasher::new(),
            };
            lines.add(&serde_json::to_vec(&self.header)?)?;
            self.first.iter().try_for_each(|json| lines.add(json))?;
            let (mut written, end) = (self.first.len() as u32, self.header.records);
            for json in self.records.within(written + 1..=end) {
                lines.add(&json.map_err(unread)?)?;
                written += 1;
            }
            if written != end {
                return Err(unread(Error::damaged("its store ends early")));
            }
            pictures(&mut lines)?;
            let checksum = (self.header.version > 1).then(|| lines.checksum.clone().finalize());
            lines.add(&serde_json::to_vec(&End { end, checksum })?)
        })
    }
}

impl Lines<'_> {
    fn add(&mut self, line: &[u8]) -> io::Result<()> {
        self.add_part(line)?;
        self.file.write_all(b"\n")
    }

    fn add_part(&mut self, part: &[u8]) -> io::Result<()> {
        self.checksum.update(part);
        self.file.write_all(part)
    }

    /// A [`PictureLine`], without holding all of its text at once.
    fn add_picture(&mut self, id: &str, bytes: &[u8]) -> io::Result<()> {
        self.add_part(format!(r#"{{"picture":"{id}","bytes":""#).as_bytes())?;
        for part in bytes.chunks(3 << 14) {
            self.add_part(BASE64_STANDARD.encode(part).as_bytes())?;
        }
        self.add(br#""}"#)
    }
}

fn unread(error: Error) -> io::Error {
    io::Error::other(match error.kind {
        Kind::Damaged => Error::damaged(format!(
            "The campaign cannot be backed up: {error}. Close it and open it again."
        )),
        _ => error,
    })
}

pub(super) fn lacking(backup: &Path, lost: &Error) -> Error {
    Error::damaged(format!(
        "The backup in {} lacks a picture, and is otherwise whole. {lost}",
        backup.display()
    ))
}
