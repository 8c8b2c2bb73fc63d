//! One campaign's records, held by this process.

use std::fs::File;

use crate::{DataFolder, Error, Head, Kind, Replay, Result, Snapshot, folder::Folder, log::Log};

pub struct Store {
    data: DataFolder,
    folder: Folder,
    head: Head,
    /// `None` after the disk has failed, since sled then refuses all work until it is reopened.
    log: Option<Log>,
    /// `None` once closed.
    lock: Option<File>,
}

impl DataFolder {
    /// Replays a campaign, and holds it until the [`Store`] is closed or dropped.
    pub fn open<R: Replay>(&self, id: &str) -> Result<(Store, R)> {
        let folder = self.kept(id)?;
        let lock = self.hold(&folder)?;
        let (log, state) = self.load::<R>(&folder)?;
        let store = Store {
            data: self.clone(),
            folder,
            head: state.head(),
            log: Some(log),
            lock: Some(lock),
        };
        Ok((store, state))
    }
}

impl Store {
    pub fn name(&self) -> String {
        self.folder.name()
    }

    pub fn rename(&mut self, name: &str) -> Result<()> {
        self.log()?;
        self.data.relabel(&self.folder, name)
    }

    /// Returns once the record is on the disk. After an error it is not there.
    pub fn append(&mut self, head: Head, json: &[u8]) -> Result<()> {
        if let Err(error) = self.log()?.append(head, json) {
            self.log = None;
            // Reopening drops the record, which must not turn up after a restart.
            let _ = self.log();
            return Err(Error::new(
                error.kind,
                format!("That was not saved, and has not been played. {error}"),
            ));
        }
        self.head = head;
        Ok(())
    }

    pub fn snapshot(&mut self, name: &str) -> Result<Snapshot> {
        let records = self.log()?.records();
        Ok(Snapshot::new(&self.folder.id, name, self.head, records))
    }

    pub fn close(&mut self) {
        // A last chance to drop a record that the disk refused.
        let _ = self.log();
        (self.log, self.lock) = (None, None);
    }

    /// Reopens the store if the disk failed before, so that play resumes once it is mended.
    fn log(&mut self) -> Result<&mut Log> {
        if self.lock.is_none() {
            return Err(Error::new(
                Kind::NotAllowed,
                "This campaign has been closed.",
            ));
        }
        let log = match self.log.take() {
            Some(log) => log,
            None => {
                let mut log = Log::open(&self.folder)?;
                if !log.holds(self.head.sequence)? {
                    return Err(Error::damaged(
                        "The campaign's store was damaged when the disk failed. Close it and open it again.",
                    ));
                }
                log.forget(self.head.sequence + 1)?;
                log
            }
        };
        Ok(self.log.insert(log))
    }
}
