//! Reading a folder. Nothing is written to it, and nothing outside it is read.

use std::{
    fs,
    path::{Path, PathBuf},
};

use campaign::{Code, Error, Result, limits, read_text};
use serde::Serialize;
use ts_rs::TS;
use walkdir::{DirEntry, WalkDir};

use crate::{Progress, note::Note};

const MOST_FILES: usize = 50_000;
/// Of all the notes together, which are stored as one record with their links.
const MOST_BYTES: usize = limits::RECORD_BYTES / 2;
/// More than a page can hold in any encoding.
const NOTE_BYTES: u64 = 1024 * 1024;
const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "webp", "gif"];

/// Its paths are relative to the folder, with `/` between their parts.
pub struct Folder {
    /// Its own name, which may tell what it holds.
    pub(crate) name: String,
    pub(crate) notes: Vec<Note>,
    pub(crate) pictures: Vec<(String, PathBuf)>,
    pub(crate) skipped: Vec<Skipped>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "SkippedFile")]
pub struct Skipped {
    pub path: String,
    pub why: String,
}

impl Skipped {
    pub(crate) fn new(path: &str, why: impl Into<String>) -> Self {
        Self {
            path: path.to_owned(),
            why: why.into(),
        }
    }
}

impl Folder {
    /// A file that cannot be read is listed as skipped, and stops no other.
    pub fn read(root: &Path, progress: Progress) -> Result<Self> {
        let unread = |error| Error::disk("read", root, &error);
        let whole = fs::canonicalize(root).map_err(unread)?;
        if !whole.is_dir() {
            let message = format!(
                "{} is a file. Choose the folder that holds the notes.",
                root.display()
            );
            return Err(Error::new(Code::Invalid, message));
        }
        fs::read_dir(&whole).map_err(unread)?;
        let mut folder = Self {
            name: whole
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            notes: Vec::new(),
            pictures: Vec::new(),
            skipped: Vec::new(),
        };
        let notes = folder.walk(&whole, progress)?;
        let mut bytes = 0;
        for (done, (path, file)) in notes.iter().enumerate() {
            progress(done, notes.len())?;
            let text = read_text(file, NOTE_BYTES).map_err(|error| match error.code {
                Code::Malformed => "This file is not UTF-8 text. Save it as UTF-8.".to_owned(),
                Code::OverLimit => format!("This file is larger than {} MiB.", NOTE_BYTES >> 20),
                _ => error.message,
            });
            bytes += text.as_ref().map_or(0, String::len);
            if bytes > MOST_BYTES {
                return Err(too_much(format!("{} MiB of notes", MOST_BYTES >> 20)));
            }
            match text.and_then(|text| Note::read(path, &text).map_err(|it| it.message)) {
                Ok(note) => folder.notes.push(note),
                Err(why) => folder.skipped.push(Skipped::new(path, why)),
            }
        }
        Ok(folder)
    }

    /// Sorts the files by their kind, and gives the notes.
    fn walk(&mut self, root: &Path, progress: Progress) -> Result<Vec<(String, PathBuf)>> {
        let is_shown = |it: &DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
        let entries = WalkDir::new(root).min_depth(1).into_iter();
        let mut notes = Vec::new();
        for (count, entry) in entries.filter_entry(is_shown).enumerate() {
            progress(0, 1)?;
            if count >= MOST_FILES {
                return Err(too_much(format!("{MOST_FILES} files")));
            }
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = relative(root, error.path().unwrap_or(root));
                    self.skipped.push(Skipped::new(&path, "It cannot be read."));
                    continue;
                }
            };
            let (path, kind) = (relative(root, entry.path()), entry.file_type());
            let ending = path.rsplit_once('.').map(|(_, it)| it.to_ascii_lowercase());
            match ending.as_deref().filter(|_| kind.is_file()) {
                _ if kind.is_dir() => {}
                _ if kind.is_symlink() => {
                    let why = "It is a shortcut, which might lead outside the folder.";
                    self.skipped.push(Skipped::new(&path, why));
                }
                Some("md" | "markdown") => notes.push((path, entry.into_path())),
                Some(it) if PICTURES.contains(&it) => self.pictures.push((path, entry.into_path())),
                _ => {
                    let why = "It is neither a Markdown note nor a PNG, JPEG, WebP or GIF picture.";
                    self.skipped.push(Skipped::new(&path, why));
                }
            }
        }
        for files in [&mut notes, &mut self.pictures] {
            files.sort_by(|a, b| prose::natural_order(&a.0, &b.0));
        }
        Ok(notes)
    }
}

fn relative(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    let parts: Vec<_> = parts.map(|it| it.to_string_lossy()).collect();
    parts.join("/")
}

fn too_much(what: String) -> Error {
    let message =
        format!("This folder holds more than {what}. Import the folders inside it one at a time.");
    Error::new(Code::OverLimit, message)
}
