//! Long texts lie in a file beside sled's, so that opening need not parse them and sled never copies them.
//!
//! Only this crate knows that they are apart. Backups, and all else that reads a record, get it whole.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    ops::{Deref, Range},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use crate::{Error, Result, disk, error::OnDisk, records::fault};

pub(crate) const FILE: &str = "texts";
/// JSON never holds this byte. It opens a record that has been cut, and stands where each text was.
const GAP: u8 = 0;

/// Where one record's texts lie in the file, one after the other.
#[derive(Serialize, Deserialize)]
struct Location {
    start: u64,
    lengths: Vec<usize>,
    checksum: u32,
}

/// A value of a record's JSON, as it was written.
pub struct LongText {
    read: Arc<Vec<u8>>,
    range: Range<usize>,
}

impl Deref for LongText {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.read[self.range.clone()]
    }
}

/// A stored record whose long texts have been cut out.
pub(crate) struct Cut<'a> {
    location: Location,
    /// What lay before, between and after them.
    rest: Vec<&'a [u8]>,
}

impl<'a> Cut<'a> {
    /// `None` for a record that is stored whole.
    pub fn of(stored: &'a [u8]) -> Result<Option<Self>> {
        let Some(cut) = stored.strip_prefix(&[GAP]) else {
            return Ok(None);
        };
        let mut parts = cut.split(|byte| *byte == GAP);
        let location = parts.next().and_then(|it| serde_json::from_slice(it).ok());
        Ok(Some(Self {
            location: location.ok_or_else(damaged)?,
            rest: parts.collect(),
        }))
    }

    /// Its JSON, with `null` for each long text.
    pub fn outline(&self) -> Vec<u8> {
        self.rest.join(&b"null"[..])
    }

    /// Its texts, out of the whole file.
    pub fn texts(&self, file: &Arc<Vec<u8>>) -> Result<Vec<LongText>> {
        let start = usize::try_from(self.location.start).map_err(|_| damaged())?;
        self.texts_at(start, file)
    }

    pub fn whole(&self, store: &Path) -> Result<Vec<u8>> {
        let mut read = vec![0; self.location.lengths.iter().sum()];
        File::open(store.join(FILE))
            .and_then(|mut file| {
                file.seek(SeekFrom::Start(self.location.start))?;
                file.read_exact(&mut read)
            })
            .map_err(|error| fault("read", store, error.into()))?;
        let texts = self.texts_at(0, &Arc::new(read))?;
        let mut texts = texts.iter().map(|text| &**text);
        let parts = self
            .rest
            .iter()
            .flat_map(|rest| [*rest, texts.next().unwrap_or_default()]);
        Ok(parts.collect::<Vec<_>>().concat())
    }

    fn texts_at(&self, start: usize, read: &Arc<Vec<u8>>) -> Result<Vec<LongText>> {
        let mut end = start;
        let texts = self.location.lengths.iter().map(|length| {
            end += length;
            LongText {
                read: read.clone(),
                range: end - length..end,
            }
        });
        let texts = texts.collect();
        match read.get(start..end).map(crc32fast::hash) {
            Some(checksum) if checksum == self.location.checksum => Ok(texts),
            _ => Err(damaged()),
        }
    }
}

/// A store with no long text has no file.
pub(crate) fn read_all(store: &Path) -> Result<Arc<Vec<u8>>> {
    match disk::patiently(|| fs::read(store.join(FILE))) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Arc::default()),
        read => read.map(Arc::new).on_disk("read", store),
    }
}

/// Adds to the file's end. What a refused or killed command left there is never read.
pub(crate) struct Writer {
    store: PathBuf,
    unsynced: Option<File>,
}

impl Writer {
    pub fn of(store: &Path) -> Self {
        Self {
            store: store.to_owned(),
            unsynced: None,
        }
    }

    /// Writes these ranges of a record, which are in order, and gives what is left to store.
    pub fn cut(&mut self, json: &[u8], texts: &[Range<usize>]) -> io::Result<Vec<u8>> {
        let path = self.store.join(FILE);
        let file = self
            .unsynced
            .insert(disk::patiently(|| disk::open_to_write(&path))?);
        let cut_out: Vec<_> = texts.iter().map(|range| &json[range.clone()]).collect();
        let cut_out = cut_out.concat();
        let location = Location {
            start: file.seek(SeekFrom::End(0))?,
            lengths: texts.iter().map(Range::len).collect(),
            checksum: crc32fast::hash(&cut_out),
        };
        file.write_all(&cut_out)?;

        let mut stored = vec![GAP];
        serde_json::to_writer(&mut stored, &location)?;
        let mut from = 0;
        for text in texts.iter().chain([&(json.len()..0)]) {
            stored.push(GAP);
            stored.extend(&json[from..text.start]);
            from = text.end;
        }
        Ok(stored)
    }

    pub fn sync(&mut self) -> io::Result<()> {
        match self.unsynced.take() {
            Some(file) => disk::sync(&file).and_then(|()| disk::sync_folder(&self.store)),
            None => Ok(()),
        }
    }
}

fn damaged() -> Error {
    Error::damaged("a long text of its store is missing or changed")
}
