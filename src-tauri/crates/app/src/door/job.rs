//! Long requests, which say how far they are and can be cancelled.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use campaign::{Code, Error, Result};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[cfg(test)]
use super::typescript::Imports;
use super::{Argument, Given, Stream};
use crate::lock;

#[derive(Serialize, TS)]
#[ts(export, rename = "JobProgress")]
pub struct Progress {
    done: usize,
    of: usize,
}

/// An argument that makes a request a long one. The window's other requests do not wait for it,
/// so it should hold the campaign only for moments.
pub struct Job {
    progress: Stream<Progress>,
    jobs: Jobs,
}

/// The cancelled jobs. One may be cancelled before its request has arrived.
#[derive(Clone, Default)]
pub struct Jobs(Arc<Mutex<HashSet<u32>>>);

impl Job {
    /// Tells the window how far the work is. Once the job is cancelled, this gives the error to stop with.
    pub fn reached(&self, done: usize, of: usize) -> Result<()> {
        self.go_on()?;
        self.progress.send(&Progress { done, of });
        Ok(())
    }

    /// As [`Self::reached`], with nothing new to tell.
    pub fn go_on(&self) -> Result<()> {
        if lock(&self.jobs.0).contains(&self.progress.number) {
            return Err(Error::new(Code::NotAllowed, "That was cancelled."));
        }
        Ok(())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        lock(&self.jobs.0).remove(&self.progress.number);
    }
}

impl Jobs {
    pub fn cancel(&self, number: u32) {
        lock(&self.0).insert(number);
    }
}

impl Argument for Job {
    fn read(value: Value, given: &Given) -> serde_json::Result<Self> {
        Ok(Self {
            progress: Stream::read(value, given)?,
            jobs: given.app.jobs.clone(),
        })
    }

    #[cfg(test)]
    fn describe(_: &mut Imports) -> String {
        r#"import("../../kit/door").Job"#.into()
    }
}
