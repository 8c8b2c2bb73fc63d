//! Which history a campaign's folder holds.
//!
//! When an older copy of the folder is put back and played on, its history parts from the one in
//! the newer backups. That can only happen between two openings. So the folder lists the first
//! record that was played after each opening, and a backup of its history has the same ones.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use crate::{
    Head, Result, disk,
    files::{self, Manner},
    folder::Folder,
};

/// The first record after each opening, oldest first.
pub(crate) struct Lineage(pub Vec<Head>);

impl Lineage {
    pub fn of(folder: &Folder) -> Self {
        let text = fs::read(path(folder)).unwrap_or_default();
        let lines = text.split(|byte| *byte == b'\n');
        let mut starts: Vec<Head> = Vec::new();
        for start in lines.filter_map(|line| serde_json::from_slice::<Head>(line).ok()) {
            // A store that was put back without this file has left its later records behind.
            starts.truncate(starts.partition_point(|it| it.sequence < start.sequence));
            starts.push(start);
        }
        Self(starts)
    }

    /// The start of the stretch of play that holds a record.
    pub fn start_of(&self, sequence: u32) -> Option<Head> {
        self.0.iter().rfind(|it| it.sequence <= sequence).copied()
    }

    pub fn add(folder: &Folder, start: Head) -> io::Result<()> {
        let mut file = File::options()
            .create(true)
            .append(true)
            .open(path(folder))?;
        write_line(&mut file, start)?;
        disk::sync(&file)
    }

    pub fn write(&self, folder: &Folder) -> Result<()> {
        files::replace(&path(folder), Manner::Private, |file| {
            self.0.iter().try_for_each(|start| write_line(file, *start))
        })
    }
}

/// The line break comes first, so that a torn line cannot spoil the next.
fn write_line(file: &mut dyn Write, start: Head) -> io::Result<()> {
    file.write_all(format!("\n{}", serde_json::to_string(&start)?).as_bytes())
}

fn path(folder: &Folder) -> PathBuf {
    folder.path.join("lineage.jsonl")
}
