//! The event log on sled: one key per record, confirmed only after a real fsync.

use std::{
    collections::HashSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::{Error, Head, Result, error::OnDisk, files, folder::Folder};

/// Records are read once, in order, so sled's default cache of 1 GiB would only hold them twice.
const CACHE_BYTES: u64 = 2 * 1024 * 1024;
const LOCK_TRIES: u32 = 100;

pub(crate) struct Log {
    db: sled::Db,
    path: PathBuf,
    /// sled's main file, opened again so that it can be synced.
    file: File,
    head: File,
    synced_blobs: HashSet<PathBuf>,
}

impl Log {
    /// Opens the store, or makes it. The caller holds the campaign's lock.
    pub fn open(folder: &Folder) -> Result<Self> {
        let path = folder.store();
        let db = open_sled(&path).map_err(|error| fault("open", &path, error))?;
        Ok(Self {
            file: files::open_to_write(&path.join("db")).on_disk("write", &path)?,
            head: files::open_to_write(&folder.head_path()).on_disk("write", &folder.path)?,
            synced_blobs: HashSet::new(),
            db,
            path,
        })
    }

    /// Every record as JSON, in order. The reader outlives a borrow of the log.
    pub fn records(&self) -> impl Iterator<Item = Result<sled::IVec>> + Send + use<> {
        let (db, path) = (self.db.clone(), self.path.clone());
        // sled only trims its cache after many lookups, so a bare scan would leave the whole store in memory.
        self.db
            .iter()
            .keys()
            .filter_map(move |key| key.and_then(|key| db.get(key)).transpose())
            .map(move |json| json.map_err(|error| fault("read", &path, error)))
    }

    pub fn append(&mut self, head: Head, json: &[u8]) -> Result<()> {
        self.insert(head.sequence, json)?;
        self.confirm(head)
    }

    /// Writes a record that only counts once it is confirmed.
    pub(crate) fn insert(&mut self, sequence: u32, json: &[u8]) -> Result<()> {
        let inserted = self.db.insert(sequence.to_be_bytes(), json);
        inserted
            .map(drop)
            .map_err(|error| fault("save to", &self.path, error))
    }

    pub(crate) fn confirm(&mut self, head: Head) -> Result<()> {
        self.sync()?;
        head.write(&mut self.head).on_disk("save to", &self.path)
    }

    /// Drops a record that was refused when the disk failed, in case it got through after all.
    pub fn forget(&mut self, sequence: u32) -> Result<()> {
        self.db
            .remove(sequence.to_be_bytes())
            .map_err(|error| fault("save to", &self.path, error))?;
        self.sync()
    }

    pub fn holds(&self, sequence: u32) -> Result<bool> {
        self.db
            .contains_key(sequence.to_be_bytes())
            .map_err(|error| fault("read", &self.path, error))
    }

    /// On Linux sled's flush is `sync_file_range`, which does not outlast a power cut.
    fn sync(&mut self) -> Result<()> {
        self.db
            .flush()
            .map_err(|error| fault("save to", &self.path, error))?;
        self.sync_blobs()
            .and_then(|()| self.file.sync_data())
            .on_disk("save to", &self.path)
    }

    /// sled puts large pages in side files, and never syncs those.
    fn sync_blobs(&mut self) -> io::Result<()> {
        let folder = self.path.join("blobs");
        let blobs = fs::read_dir(&folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<HashSet<_>>>()?;
        for blob in blobs.difference(&self.synced_blobs) {
            match File::options().write(true).open(blob) {
                // sled may already have replaced it.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                opened => opened?.sync_all()?,
            }
        }
        if !blobs.is_subset(&self.synced_blobs) {
            files::sync_folder(&folder)?;
        }
        self.synced_blobs = blobs;
        Ok(())
    }
}

/// sled's threads hold its own lock for a moment after the store is dropped.
fn open_sled(path: &Path) -> sled::Result<sled::Db> {
    let open = || {
        sled::Config::new()
            .path(path)
            .cache_capacity(CACHE_BYTES)
            .open()
    };
    for _ in 1..LOCK_TRIES {
        match open() {
            Err(sled::Error::Io(error)) if error.to_string().contains("could not acquire lock") => {
                thread::sleep(Duration::from_millis(20));
            }
            opened => return opened,
        }
    }
    open()
}

fn fault(doing: &str, path: &Path, error: sled::Error) -> Error {
    match error {
        sled::Error::Io(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
            Error::disk(doing, path, &error)
        }
        damage => Error::damaged(format!("its store cannot be read ({damage})")),
    }
}
