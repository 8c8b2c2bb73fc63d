//! Brings a vault's folder up to date, and leaves alone whatever was written by hand.
//!
//! Each note's front matter holds a seal: a checksum of its path and the rest of its text. A note whose
//! seal fits is ours to replace or remove. So there is no list of files to lose or to fall out of step.

use std::{
    collections::HashMap,
    fs,
    io::{self, ErrorKind},
    path::Path,
};

use campaign::{Error, Result, remove_files, write_unsynced};
use sha2::{Digest, Sha256};

use super::{FOLDERS, Note, names::alike, owner};
use crate::Journal;
use crate::appendix::{APPENDICES, Appendix};

const SEAL: &str = "throughline";

/// What an export did. Paths are relative to the vault, with `/` between their parts.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct VaultReport {
    /// Notes that are now up to date.
    pub notes: usize,
    /// Files that were edited or made by hand, and so were not touched.
    pub spared: Vec<String>,
    /// Notes of an earlier export, about something since renamed, hidden or undone.
    pub removed: Vec<String>,
}

impl Note {
    fn sealed(&self) -> String {
        let rest = format!("{}---\n\n{}", self.front, self.body);
        format!("---\n{SEAL}: {}\n{rest}", seal(&self.path, &rest))
    }
}

/// A file that is already in the vault.
struct Found {
    path: String,
    text: String,
}

impl Found {
    fn is_untouched(&self) -> bool {
        let sealed = self
            .text
            .strip_prefix(&format!("---\n{SEAL}: "))
            .and_then(|text| text.split_once('\n'));
        sealed.is_some_and(|(checksum, rest)| checksum == seal(&self.path, rest))
    }
}

fn seal(path: &str, rest: &str) -> String {
    let checksum = Sha256::new()
        .chain_update(alike(path))
        .chain_update(rest)
        .finalize();
    format!("v1-{}", &format!("{checksum:x}")[..16])
}

/// A value in front matter, which Obsidian may have saved again without its quotes.
pub(super) fn property(front: &str, key: &str) -> Option<String> {
    let mut lines = front
        .lines()
        .skip_while(|line| *line == "---")
        .take_while(|line| *line != "---");
    let value = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))?;
    Some(serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()))
}

/// The way to this folder from the top of the Obsidian vault that it is in, as a link spells it.
pub(super) fn within_vault(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let top = folder.ancestors().find(|it| it.join(".obsidian").is_dir());
    let below = top.and_then(|top| folder.strip_prefix(top).ok());
    let parts = below
        .into_iter()
        .flatten()
        .map(|part| format!("{}/", part.to_string_lossy()));
    let way: String = parts.collect();
    let is_linkable = !way.contains(|c: char| c.is_control() || "[]|#^<>\\`".contains(c))
        && !way.contains("%%")
        && !way.contains("../");
    if is_linkable { way } else { String::new() }
}

pub(super) fn update(root: &Path, journal: &Journal, notes: &[Note]) -> Result<VaultReport> {
    let found = read(root)?;
    let texts = found.iter().map(|file| file.text.as_str());
    let exported: Vec<_> = texts
        .filter(|text| property(text, SEAL).is_some())
        .collect();
    owner::check(root, &exported, journal, &notes[0].front)?;

    let mut report = VaultReport::default();
    let wanted: HashMap<_, _> = notes.iter().map(|note| (alike(&note.path), note)).collect();
    let (mut standing, mut outdated) = (HashMap::new(), Vec::new());
    for file in &found {
        let note = wanted.get(&alike(&file.path));
        if !file.is_untouched() {
            if note.is_some() || property(&file.text, SEAL).is_some() {
                report.spared.push(file.path.clone());
            }
            standing.insert(alike(&file.path), None);
        } else if note.is_some_and(|note| note.path == file.path) {
            standing
                .entry(alike(&file.path))
                .or_insert(Some(&file.text));
        } else {
            // One whose name differs only in case may be in the way. The rest stay until all is written.
            match note {
                Some(_) => remove_files([root.join(&file.path)])?,
                None => outdated.push(root.join(&file.path)),
            }
            report.removed.push(file.path.clone());
        }
    }
    for note in notes {
        let text = note.sealed();
        match standing.get(&alike(&note.path)) {
            Some(None) => continue,
            Some(Some(old)) if **old == text => {}
            _ => write(&root.join(&note.path), &text)?,
        }
        report.notes += 1;
    }
    remove_files(outdated)?;
    Ok(report)
}

/// Every Markdown file in the folders that an export writes to.
fn read(root: &Path) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for folder in FOLDERS
        .into_iter()
        .chain(APPENDICES.into_iter().flat_map(Appendix::vault_folders))
        .map(|name| format!("{name}/"))
        .chain([String::new()])
    {
        let place = root.join(&folder);
        let listing = match fs::read_dir(&place).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            listing => listing.map_err(|error| Error::disk("read", &place, &error))?,
        };
        for file in listing {
            let (name, path) = (file.file_name().to_string_lossy().into_owned(), file.path());
            if name.to_lowercase().ends_with(".md") && path.is_file() {
                let bytes = fs::read(&path).map_err(|error| Error::disk("read", &path, &error))?;
                // Git or a sync tool may have changed the line ends, which is no edit.
                let text = String::from_utf8_lossy(&bytes)
                    .trim_start_matches('\u{feff}')
                    .replace("\r\n", "\n");
                found.push(Found {
                    path: format!("{folder}{name}"),
                    text,
                });
            }
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(found)
}

/// A half-written note would pass for an edited one, so it takes its name only when whole.
fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Error::disk("write", path, &error))?;
    write_unsynced(path, text)
}
