//! The data folder: listing, naming, locking and deleting campaigns.

use std::{
    cmp::Reverse,
    fs::{self, File},
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use crate::{Error, Kind, Result, disk, error::OnDisk, files, folder::Folder};

const KEPT: &str = "campaigns";
const DELETED: &str = "deleted";

#[derive(Debug, Clone)]
pub struct DataFolder {
    root: PathBuf,
    pub(crate) spare: Option<PathBuf>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub last_played: Option<Timestamp>,
    /// Damage was noticed, and it waits to be recovered.
    pub damaged: bool,
    pub session: Option<u32>,
    /// Why its last automatic backup failed, if it did.
    pub backup_trouble: Option<String>,
}

impl DataFolder {
    /// Nothing is read or made until it is needed.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            spare: None,
        }
    }

    /// Names a folder on another disk, where a store can be opened if this one is full.
    pub fn with_room_in(self, folder: PathBuf) -> Self {
        Self {
            spare: Some(folder),
            ..self
        }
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
        root.map(Self::new)
            .ok_or_else(|| Error::new(Kind::Disk, "There is no home folder. Set THROUGHLINE_DATA."))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The last played first. It waits for no lock.
    pub fn list(&self) -> Result<Vec<Listing>> {
        self.sweep_unfinished();
        self.listings(KEPT)
    }

    pub fn deleted(&self) -> Result<Vec<Listing>> {
        self.listings(DELETED)
    }

    /// Finds a campaign by name, in any letter case.
    pub fn find(&self, name: &str) -> Result<String> {
        let found = self.named(name)?.map(|listing| listing.id);
        found.ok_or_else(|| {
            Error::new(
                Kind::NotFound,
                format!("There is no campaign called “{name}”."),
            )
        })
    }

    /// For a campaign that is closed. An open one has [`crate::Store::rename`].
    pub fn rename(&self, id: &str, name: &str) -> Result<()> {
        let folder = self.folder(KEPT, id)?;
        let _held = self.hold(&folder)?;
        self.relabel(&folder, name)
    }

    /// Moves a closed campaign to where [`Self::bring_back`] finds it. Its links end for good.
    pub fn delete(&self, id: &str) -> Result<()> {
        let folder = self.folder(KEPT, id)?;
        let _held = self.hold(&folder)?;
        disk::move_to(&folder.path, &self.root.join(DELETED).join(id))?;
        self.tidy();
        Ok(())
    }

    /// If its name has been taken meanwhile, it gets a number.
    pub fn bring_back(&self, id: &str) -> Result<()> {
        let folder = self.folder(DELETED, id)?;
        folder.check_format()?;
        let _names = self.hold_names()?;
        self.end_links(id)?;
        folder.write_name(&self.free_name(&folder.name())?)?;
        disk::move_to(&folder.path, &self.root.join(KEPT).join(id))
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

    pub(crate) fn relabel(&self, folder: &Folder, name: &str) -> Result<()> {
        let _names = self.hold_names()?;
        self.check_name(name, &folder.id)?;
        folder.write_name(name)
    }

    pub(crate) fn kept(&self, id: &str) -> Result<Folder> {
        self.folder(KEPT, id)
    }

    /// The lock lies outside the campaign's folder, so that the folder can be moved under it.
    pub(crate) fn hold(&self, folder: &Folder) -> Result<File> {
        folder.check_format()?;
        disk::try_lock(&self.lock_path(&folder.id)?)?.ok_or_else(|| {
            Error::new(
                Kind::InUse,
                format!(
                    "“{}” is open in another Throughline window or command. Close it there first.",
                    folder.name()
                ),
            )
        })
    }

    /// Moves a campaign that has just been made in among the others.
    pub(crate) fn keep(&self, made: &Folder, name: &str) -> Result<()> {
        let _names = self.hold_names()?;
        self.check_name(name, &made.id)?;
        made.write_name(name)?;
        disk::move_to(&made.path, &self.root.join(KEPT).join(&made.id))
    }

    /// Finishes what a kill or a failure has left undone. None of it is worth stopping for.
    pub(crate) fn tidy(&self) {
        self.sweep_unfinished();
        for (id, _) in disk::inside(&self.root.join(DELETED)) {
            let _ = self.end_links(&id);
        }
    }

    fn end_links(&self, id: &str) -> Result<()> {
        let links = self.root.join("sharing").join(format!("{id}.json"));
        if !links.exists() {
            return Ok(());
        }
        files::remove_files([links])
    }

    pub(crate) fn kept_or_deleted(&self, id: &str) -> Option<Folder> {
        self.kept(id).or_else(|_| self.folder(DELETED, id)).ok()
    }

    pub(crate) fn check_name(&self, name: &str, own: &str) -> Result<()> {
        match self.named(name)? {
            Some(other) if other.id != own => Err(Error::new(
                Kind::Taken,
                format!(
                    "There is already a campaign called “{}”. Choose another name.",
                    other.name
                ),
            )),
            _ => Ok(()),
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
        disk::open_to_write(&path)
            .and_then(|file| file.lock().map(|()| file))
            .on_disk("write", &path)
    }

    pub(crate) fn lock_path(&self, name: &str) -> Result<PathBuf> {
        let locks = self.root.join("locks");
        fs::create_dir_all(&locks).on_disk("write to", &self.root)?;
        Ok(locks.join(name))
    }

    fn folder(&self, place: &str, id: &str) -> Result<Folder> {
        let folder = self
            .folders(place)?
            .into_iter()
            .find(|folder| folder.id == *id);
        folder.ok_or_else(|| {
            Error::new(
                Kind::NotFound,
                format!("There is no campaign with the id “{id}”."),
            )
        })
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
            session: folder.confirmed().and_then(|it| it.session),
            backup_trouble: folder.backup_trouble(),
            damaged: folder.damage_path().exists(),
            id: folder.id,
        });
        let mut listings: Vec<_> = listings.collect();
        listings.sort_by_key(|listing| Reverse(listing.last_played));
        Ok(listings)
    }
}
