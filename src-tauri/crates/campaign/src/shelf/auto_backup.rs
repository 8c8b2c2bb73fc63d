//! Writes automatic backups on a thread of its own, so that play never waits for one.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use store::DataFolder;

use super::live::{Open, lock};
use crate::{Error, Id};

const PERIOD: Duration = Duration::from_secs(15 * 60);

pub(super) struct AutoBackup(Mutex<Option<(Sender<()>, JoinHandle<()>)>>);

impl AutoBackup {
    pub fn start(data: DataFolder, id: Id, open: Arc<Mutex<Open>>) -> Self {
        let (sender, wakes) = mpsc::channel();
        let thread = thread::spawn(move || {
            while wakes.recv_timeout(PERIOD) != Err(RecvTimeoutError::Disconnected) {
                wakes.try_iter().for_each(drop);
                back_up(&data, &id, &open);
            }
            back_up(&data, &id, &open);
        });
        Self(Mutex::new(Some((sender, thread))))
    }

    pub fn wake(&self) {
        if let Some((sender, _)) = &*lock(&self.0) {
            let _ = sender.send(());
        }
    }

    /// Waits for the closing backup.
    pub fn finish(&self) {
        let running = lock(&self.0).take();
        if let Some((sender, thread)) = running {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn back_up(data: &DataFolder, id: &Id, open: &Mutex<Open>) {
    let head = lock(open).store.head();
    let kept = data.keep_backed_up(id, head, || lock(open).store.snapshot());
    let trouble = kept.err().map(Error::from);
    let mut open = lock(open);
    if open.backup_trouble != trouble {
        open.backup_trouble = trouble;
        open.notify();
    }
}
