//! A backup: the whole history as one JSON Lines file, between a header and an end line.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Error, FORMAT, Head, Kind, Replay, Result, check_format, files};

pub const BACKUP_BYTES: u64 = 256 * 1024 * 1024;
const KIND: &str = "throughline-backup";
const HEADER_BYTES: u64 = 4096;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Header {
    kind: String,
    version: u32,
    pub campaign: String,
    pub name: String,
    pub records: u32,
    /// Of the last record.
    pub time: Timestamp,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    end: u32,
}

/// A backup on disk, by what its header says.
#[derive(Debug, Clone, PartialEq)]
pub struct BackupFile {
    pub path: PathBuf,
    pub campaign: String,
    pub name: String,
    pub records: u32,
    /// When the last command in it was played.
    pub time: Timestamp,
}

/// A campaign's records up to one moment. Play can go on while it is written.
pub struct Snapshot {
    pub(crate) header: Header,
    records: Box<dyn Iterator<Item = Result<sled::IVec>> + Send>,
}

impl Header {
    pub fn new(campaign: &str, name: &str, head: Head) -> Self {
        Self {
            kind: KIND.into(),
            version: FORMAT,
            campaign: campaign.into(),
            name: name.into(),
            records: head.sequence,
            time: head.time,
        }
    }

    fn read(line: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            kind: String,
            version: u32,
        }
        let opening = serde_json::from_str::<Versioned>(line)
            .ok()
            .filter(|opening| opening.kind == KIND);
        check_format(
            opening
                .ok_or_else(|| Error::new(Kind::Malformed, "This is not a Throughline backup."))?
                .version,
        )?;
        serde_json::from_str(line)
            .map_err(|error| unfit(format!("its first line cannot be read ({error})")))
    }
}

impl Snapshot {
    pub(crate) fn new(
        campaign: &str,
        name: &str,
        head: Head,
        records: impl Iterator<Item = Result<sled::IVec>> + Send + 'static,
    ) -> Self {
        Self {
            header: Header::new(campaign, name, head),
            records: Box::new(records),
        }
    }

    pub fn write(mut self, path: &Path) -> Result<()> {
        files::write_whole(path, |file| {
            writeln!(file, "{}", serde_json::to_string(&self.header)?)?;
            for _ in 0..self.header.records {
                let record = self
                    .records
                    .next()
                    .ok_or_else(|| io::Error::other("the store ends early"))?;
                file.write_all(&record.map_err(io::Error::other)?)?;
                writeln!(file)?;
            }
            writeln!(
                file,
                "{}",
                serde_json::to_string(&End {
                    end: self.header.records
                })?
            )
        })
    }
}

impl BackupFile {
    pub(crate) fn at(path: PathBuf) -> Option<Self> {
        let mut line = String::new();
        BufReader::new(File::open(&path).ok()?.take(HEADER_BYTES))
            .read_line(&mut line)
            .ok()?;
        let Header {
            campaign,
            name,
            records,
            time,
            ..
        } = Header::read(&line).ok()?;
        Some(Self {
            path,
            campaign,
            name,
            records,
            time,
        })
    }
}

/// A backup that is known to be whole.
pub struct Backup {
    header: Header,
    pub(crate) records: Vec<(Head, Vec<u8>)>,
}

impl Backup {
    pub fn name(&self) -> &str {
        &self.header.name
    }

    /// Reads a backup whole, and replays it to prove that it opens.
    pub fn read<R: Replay>(path: &Path) -> Result<Self> {
        let text = files::read_text(path, BACKUP_BYTES)?;
        let (body, end) = text.trim_end().rsplit_once('\n').unwrap_or((&text, ""));
        let mut lines = (1..)
            .zip(body.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let header = Header::read(lines.next().unwrap_or_default().1)?;
        let end = serde_json::from_str::<End>(end).ok();
        if end.is_none_or(|end| end.end != header.records) {
            return Err(unfit(
                "it is cut short, since its end line is missing".into(),
            ));
        }
        let mut history = R::default();
        let mut records = Vec::new();
        for (number, line) in lines {
            let record = R::read(line.as_bytes())
                .and_then(|record| history.apply(record))
                .map(|()| (history.head(), line.trim().into()));
            records.push(record.map_err(|error| match error.kind {
                Kind::Damaged => unfit(format!("at line {number}, {error}")),
                _ => error,
            })?);
        }
        if history.head().sequence != header.records || records.is_empty() {
            return Err(unfit(format!(
                "it holds {} of its {} records",
                history.head().sequence,
                header.records
            )));
        }
        Ok(Self { header, records })
    }
}

fn unfit(cause: String) -> Error {
    Error::damaged(format!("This backup cannot be restored: {cause}."))
}
