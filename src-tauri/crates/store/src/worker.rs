//! A thread that waits for the disk, so that its caller can stop waiting.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

/// Long enough for a sleeping disk to spin up.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Worker(Sender<Box<dyn FnOnce() + Send>>);

impl Worker {
    pub fn new() -> Self {
        let (sender, jobs) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        thread::spawn(move || {
            for job in jobs {
                let _ = catch_unwind(AssertUnwindSafe(job));
            }
        });
        Self(sender)
    }

    /// Runs a job after those before it. One that panics closes its channel without an answer.
    pub fn start<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, answer) = mpsc::channel();
        let _ = self.0.send(Box::new(move || drop(sender.send(job()))));
        answer
    }
}
