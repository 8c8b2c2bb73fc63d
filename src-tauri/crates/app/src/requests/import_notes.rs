//! Requests for importing a folder of notes. Each reads the folder anew, and keeps nothing.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering},
};

use campaign::Result;
use import::{Choice, Folder, Preview, Report};

use crate::{
    App,
    door::{Job, requests},
};

requests! {
    preview_import(folder, job),
    import_notes(folder, choices, job),
}

fn preview_import(app: &App, folder: PathBuf, job: Job) -> Result<Preview> {
    let held = app.live()?.read(|campaign| campaign.holdings());
    Ok(Folder::read(&folder, &now_and_then(&job))?.preview(&held))
}

fn import_notes(app: &App, folder: PathBuf, choices: Vec<Choice>, job: Job) -> Result<Report> {
    let (live, progress) = (app.live()?, now_and_then(&job));
    // Reading takes a moment, and the bar must not fill twice.
    Folder::read(&folder, &|_, _| progress(0, 1))?.import(&live, &choices, &progress)
}

/// Each report is a message to the window, and there may be thousands in a second.
fn now_and_then(job: &Job) -> impl Fn(usize, usize) -> Result<()> + Sync {
    let told = AtomicUsize::new(usize::MAX);
    move |done, of| {
        let share = 100 * done / of.max(1);
        if told.swap(share, Ordering::Relaxed) == share {
            job.go_on()
        } else {
            job.reached(done, of)
        }
    }
}
