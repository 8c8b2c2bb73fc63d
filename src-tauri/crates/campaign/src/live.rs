//! An open campaign: each command is stored before it is applied, shown or answered.

mod keeper;

use std::{
    fs::File,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use jiff::Timestamp;
use keeper::Keeper;
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    Campaign, Command, Error, Id, Played, Proposal, Result, Shelf,
    event::{Event, Record},
    store::{Folder, Log, Snapshot},
    view::Entry,
};

/// A handle that windows and the players' server share.
#[derive(Clone)]
pub struct Live(Arc<Shared>);

struct Shared {
    id: Id,
    open: Arc<Mutex<Open>>,
    keeper: Keeper,
}

type Watcher = Box<dyn FnMut(&Campaign) + Send>;

struct Open {
    shelf: Shelf,
    campaign: Campaign,
    folder: Folder,
    /// `None` after the disk has failed, since sled then refuses all work until it is reopened.
    log: Option<Log>,
    /// `None` once closed.
    lock: Option<File>,
    rng: StdRng,
    watchers: Vec<(Weak<()>, Watcher)>,
    backup_trouble: Option<Error>,
}

/// Watching stops when this is dropped.
#[must_use]
pub struct Watch(#[expect(dead_code, reason = "only its life matters")] Arc<()>);

impl Live {
    pub(crate) fn new(
        shelf: Shelf,
        campaign: Campaign,
        folder: Folder,
        log: Log,
        lock: File,
    ) -> Self {
        let id = folder.id.clone();
        let open = Arc::new(Mutex::new(Open {
            shelf,
            campaign,
            folder,
            log: Some(log),
            lock: Some(lock),
            rng: StdRng::from_entropy(),
            watchers: Vec::new(),
            backup_trouble: None,
        }));
        Self(Arc::new(Shared {
            id,
            keeper: Keeper::start(open.clone()),
            open,
        }))
    }

    pub fn id(&self) -> &Id {
        &self.0.id
    }

    /// Answers once the command is on the disk. An error means that nothing changed.
    pub fn play(&self, command: Command) -> Result<Played> {
        let open = &mut *self.open();
        let (record, played) = open
            .campaign
            .decide(command, Timestamp::now(), &mut open.rng)?;
        let session_ended = record
            .events
            .iter()
            .any(|event| matches!(event, Event::SessionEnded { .. }));
        open.commit(record)?;
        if session_ended {
            self.0.keeper.wake();
        }
        Ok(played)
    }

    /// Puts a player's proposal in the Monitor's tray.
    pub fn propose(&self, legend: &Id, proposal: Proposal) -> Result<()> {
        let open = &mut *self.open();
        let record =
            open.campaign
                .decide_proposal(legend, proposal, Timestamp::now(), &mut open.rng)?;
        open.commit(record)
    }

    /// The entries that a command would write. Dice that the app rolls will fall anew when it is played.
    pub fn preview(&self, command: Command) -> Result<Vec<Entry>> {
        let open = &mut *self.open();
        open.campaign
            .preview(command, Timestamp::now(), &mut open.rng)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&self.open().campaign)
    }

    /// Calls `watcher` after every change, while play waits. It must be quick, and must not use this handle.
    pub fn watch(&self, watcher: impl FnMut(&Campaign) + Send + 'static) -> Watch {
        let life = Arc::new(());
        self.open()
            .watchers
            .push((Arc::downgrade(&life), Box::new(watcher)));
        Watch(life)
    }

    pub fn rename(&self, name: &str) -> Result<()> {
        let mut open = self.open();
        open.log()?;
        open.campaign.name = open.shelf.relabel(&open.folder, name)?;
        open.notify();
        Ok(())
    }

    /// Writes the whole history to a file of the Monitor's choice.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let snapshot = self.open().snapshot()?;
        snapshot.write(path)
    }

    /// Why the last automatic backup failed, if it did. Watchers are called when this changes.
    pub fn backup_trouble(&self) -> Option<Error> {
        self.open().backup_trouble.clone()
    }

    /// Writes the closing backup and lets the campaign go, for every clone of this handle.
    /// An error is that backup's; the campaign itself is safe.
    pub fn close(&self) -> Result<()> {
        self.0.close()
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        lock(&self.0.open)
    }
}

impl Shared {
    fn close(&self) -> Result<()> {
        self.keeper.finish();
        let mut open = lock(&self.open);
        // A last chance to drop a record that the disk refused.
        let _ = open.log();
        (open.log, open.lock) = (None, None);
        open.backup_trouble.take().map_or(Ok(()), Err)
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

impl Open {
    fn commit(&mut self, record: Record) -> Result<()> {
        if let Err(error) = self.log()?.append(&record) {
            self.log = None;
            // Reopening drops the record, which must not turn up after a restart.
            let _ = self.log();
            return Err(Error::new(
                error.code,
                format!("That was not saved, and has not been played. {error}"),
            ));
        }
        self.campaign.history.apply(record)?;
        self.notify();
        Ok(())
    }

    /// Reopens the store if the disk failed before, so that play resumes once it is mended.
    fn log(&mut self) -> Result<&mut Log> {
        if self.lock.is_none() {
            return Err(Error::not_allowed("This campaign has been closed."));
        }
        let sequence = self.campaign.history.sequence;
        let log = match self.log.take() {
            Some(log) => log,
            None => {
                let mut log = Log::open(&self.folder)?;
                if !log.holds(sequence)? {
                    return Err(Error::damaged(
                        "The campaign's store was damaged when the disk failed. Close it and open it again.",
                    ));
                }
                log.forget(sequence + 1)?;
                log
            }
        };
        Ok(self.log.insert(log))
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        let records = self.log()?.records();
        Ok(Snapshot::new(
            &self.folder.id,
            &self.campaign.name,
            &self.campaign.history,
            records,
        ))
    }

    fn notify(&mut self) {
        self.watchers.retain(|(life, _)| life.strong_count() > 0);
        self.watchers
            .iter_mut()
            .for_each(|(_, watcher)| watcher(&self.campaign));
    }
}

/// A watcher's panic leaves the campaign whole, since watchers only read.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
