//! The data folder: making, listing, renaming, deleting and restoring campaigns.

use std::{
    cmp::Reverse,
    fs::{self, File},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use rand::{SeedableRng, rngs::StdRng};
use serde::Serialize;
use ts_rs::TS;

use super::{Folder, Log, backup, files, folder::Head};
use crate::{
    Campaign, Code, Command, Error, Id, Live, Result, campaign::founding, decide::check,
    error::OnDisk, event::Record,
};

const KEPT: &str = "campaigns";
const DELETED: &str = "deleted";

#[derive(Debug, Clone)]
pub struct Shelf {
    root: PathBuf,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Listing {
    pub id: Id,
    pub name: String,
    #[ts(type = "string | null")]
    pub last_played: Option<Timestamp>,
    /// Damage was noticed, and it waits to be recovered.
    pub damaged: bool,
}

impl Shelf {
    /// Nothing is read or made until it is needed.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// `THROUGHLINE_DATA`, or else the platform's local data folder.
    pub fn usual() -> Result<Self> {
        let chosen = std::env::var_os("THROUGHLINE_DATA")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let root = chosen.or_else(|| {
            Some(
                directories::BaseDirs::new()?
                    .data_local_dir()
                    .join("throughline"),
            )
        });
        root.map(Self::new).ok_or_else(|| {
            Error::new(
                Code::Storage,
                "There is no home folder. Set THROUGHLINE_DATA.",
            )
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The last played first. It takes no lock.
    pub fn list(&self) -> Result<Vec<Listing>> {
        self.listings(KEPT)
    }

    pub fn deleted(&self) -> Result<Vec<Listing>> {
        self.listings(DELETED)
    }

    /// Finds a campaign by name, in any letter case.
    pub fn find(&self, name: &str) -> Result<Id> {
        let found = self.named(name)?.map(|listing| listing.id);
        found.ok_or_else(|| {
            Error::new(
                Code::NotFound,
                format!("There is no campaign called “{name}”."),
            )
        })
    }

    pub fn create(&self, name: &str) -> Result<Id> {
        self.add(name, &[founding(Timestamp::now())])
    }

    /// Makes a campaign from commands with their times, all of it or nothing.
    pub fn create_from(
        &self,
        name: &str,
        commands: impl IntoIterator<Item = (Timestamp, Command)>,
        seed: u64,
    ) -> Result<Id> {
        let mut commands = commands.into_iter().peekable();
        let start = commands
            .peek()
            .map_or_else(Timestamp::now, |(time, _)| *time);
        let (mut campaign, mut rng) = (Campaign::new(name, start), StdRng::seed_from_u64(seed));
        let mut records = vec![founding(start)];
        for (time, command) in commands {
            let numbered = |error: Error| {
                Error::new(error.code, format!("Command {}: {error}", records.len()))
            };
            let (record, _) = campaign.decide(command, time, &mut rng).map_err(numbered)?;
            campaign.history.apply(record.clone())?;
            records.push(record);
        }
        self.add(name, &records)
    }

    /// Holds the campaign until the last clone of the [`Live`] is closed or dropped.
    pub fn open(&self, id: &Id) -> Result<Live> {
        let folder = self.folder(KEPT, id)?;
        let lock = self.hold(&folder)?;
        let (log, history) = self.load(&folder)?;
        Ok(Live::new(
            self.clone(),
            Campaign {
                name: folder.name(),
                history,
            },
            folder,
            log,
            lock,
        ))
    }

    /// For a campaign that is closed. An open one has [`Live::rename`].
    pub fn rename(&self, id: &Id, name: &str) -> Result<()> {
        let folder = self.folder(KEPT, id)?;
        let _held = self.hold(&folder)?;
        self.relabel(&folder, name).map(drop)
    }

    /// Moves a closed campaign to where [`Self::bring_back`] finds it.
    pub fn delete(&self, id: &Id) -> Result<()> {
        let folder = self.folder(KEPT, id)?;
        let _held = self.hold(&folder)?;
        files::move_to(&folder.path, &self.root.join(DELETED).join(&**id))
    }

    /// If its name has been taken meanwhile, it gets a number.
    pub fn bring_back(&self, id: &Id) -> Result<()> {
        let folder = self.folder(DELETED, id)?;
        folder.check_format()?;
        let _names = self.hold_names()?;
        folder.write_name(&self.free_name(&folder.name())?)?;
        files::move_to(&folder.path, &self.root.join(KEPT).join(&**id))
    }

    /// Makes a new campaign from a backup. A name in use is refused with [`Code::Taken`].
    pub fn restore(&self, file: &Path, name: Option<&str>) -> Result<Id> {
        let (header, records) = backup::read(file)?;
        self.add(name.unwrap_or(&header.name), &records)
    }

    /// `name`, or `name (2)` and so on if that is taken.
    pub fn free_name(&self, name: &str) -> Result<String> {
        let taken: Vec<_> = self
            .list()?
            .into_iter()
            .map(|listing| listing.name.to_lowercase())
            .collect();
        let mut names = std::iter::once(name.to_owned())
            .chain((2..).map(|number| format!("{name} ({number})")));
        Ok(names
            .find(|name| !taken.contains(&name.to_lowercase()))
            .unwrap_or_default())
    }

    pub(crate) fn relabel(&self, folder: &Folder, name: &str) -> Result<String> {
        let _names = self.hold_names()?;
        let name = self.check_name(name, Some(&folder.id))?;
        folder.write_name(&name)?;
        Ok(name)
    }

    pub(super) fn kept(&self, id: &Id) -> Result<Folder> {
        self.folder(KEPT, id)
    }

    /// The lock lies outside the campaign's folder, so that the folder can be moved under it.
    pub(super) fn hold(&self, folder: &Folder) -> Result<File> {
        folder.check_format()?;
        files::try_lock(&self.lock_path(&folder.id)?)?.ok_or_else(|| {
            Error::new(
                Code::InUse,
                format!(
                    "“{}” is open in another Throughline window or command. Close it there first.",
                    folder.name()
                ),
            )
        })
    }

    /// Writes a store out of sight, so that a half-made one is never taken for a campaign.
    pub(super) fn stage(&self, records: &[Record]) -> Result<(tempfile::TempDir, Folder)> {
        let staging = self.root.join("unfinished");
        let made = fs::create_dir_all(&staging)
            .and_then(|()| tempfile::tempdir_in(&staging))
            .on_disk("write to", &self.root)?;
        let folder = Folder {
            id: Id::random(&mut rand::thread_rng()),
            path: made.path().to_owned(),
        };
        let mut log = Log::open(&folder)?;
        records.iter().try_for_each(|record| log.insert(record))?;
        if let Some(last) = records.last() {
            log.confirm(Head {
                sequence: last.sequence,
                time: last.time,
            })?;
        }
        drop(log);
        files::sync_folder(&folder.store()).on_disk("write to", &self.root)?;
        Ok((made, folder))
    }

    fn add(&self, name: &str, records: &[Record]) -> Result<Id> {
        check::title("A campaign's name", name)?;
        let _names = self.hold_names()?;
        let name = self.check_name(name, None)?;
        let (_staging, folder) = self.stage(records)?;
        folder.write_name(&name)?;
        files::move_to(&folder.path, &self.root.join(KEPT).join(&*folder.id))?;
        Ok(folder.id)
    }

    fn check_name(&self, name: &str, own: Option<&Id>) -> Result<String> {
        let name = check::title("A campaign's name", name)?;
        match self.named(&name)? {
            Some(other) if Some(&other.id) != own => Err(Error::new(
                Code::Taken,
                format!(
                    "There is already a campaign called “{}”. Choose another name.",
                    other.name
                ),
            )),
            _ => Ok(name.into()),
        }
    }

    fn named(&self, name: &str) -> Result<Option<Listing>> {
        let name = name.trim().to_lowercase();
        Ok(self
            .list()?
            .into_iter()
            .find(|listing| listing.name.to_lowercase() == name))
    }

    /// Keeps two processes from taking one name at once.
    fn hold_names(&self) -> Result<File> {
        let path = self.lock_path("names")?;
        files::open_to_write(&path)
            .and_then(|file| file.lock().map(|()| file))
            .on_disk("write", &path)
    }

    fn lock_path(&self, name: &str) -> Result<PathBuf> {
        let locks = self.root.join("locks");
        fs::create_dir_all(&locks).on_disk("write to", &self.root)?;
        Ok(locks.join(name))
    }

    fn folder(&self, place: &str, id: &Id) -> Result<Folder> {
        let folder = self
            .folders(place)?
            .into_iter()
            .find(|folder| folder.id == *id);
        folder.ok_or_else(|| Error::not_found("campaign", id))
    }

    fn folders(&self, place: &str) -> Result<Vec<Folder>> {
        let place = self.root.join(place);
        if !place.exists() {
            return Ok(Vec::new());
        }
        let entries = fs::read_dir(&place)
            .on_disk("read", &place)?
            .flatten()
            .filter(|entry| entry.path().is_dir());
        Ok(entries
            .filter_map(|entry| {
                Some(Folder {
                    id: entry.file_name().to_str()?.into(),
                    path: entry.path(),
                })
            })
            .collect())
    }

    fn listings(&self, place: &str) -> Result<Vec<Listing>> {
        let listings = self.folders(place)?.into_iter().map(|folder| Listing {
            name: folder.name(),
            last_played: folder.head().map(|head| head.time),
            damaged: folder.damage_path().exists(),
            id: folder.id,
        });
        let mut listings: Vec<_> = listings.collect();
        listings.sort_by_key(|listing| Reverse(listing.last_played));
        Ok(listings)
    }
}
