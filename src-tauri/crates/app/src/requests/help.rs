//! Requests for Help: the manual and the log.

use std::path::PathBuf;

use campaign::Result;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, File,
    door::requests,
    manual::{self, ManualChapter, ManualPage},
};

requests! {
    manual_contents(),
    manual_page(path),
    manual_picture(path),
    read_log(),
    log_fault(script, line, column),
}

#[derive(Serialize, TS)]
#[ts(export)]
pub struct LogFile {
    path: PathBuf,
    text: String,
}

fn manual_contents(_: &App) -> Result<Vec<ManualChapter>> {
    manual::contents()
}

fn manual_page(_: &App, path: String) -> Result<ManualPage> {
    manual::page(&path)
}

fn manual_picture(_: &App, path: String) -> Result<File> {
    let picture = manual::file(&path)?;
    Ok(File {
        media_type: picture.media_type,
        bytes: picture.bytes.into_owned(),
    })
}

fn read_log(app: &App) -> Result<LogFile> {
    Ok(LogFile {
        path: app.log.path().into(),
        text: app.log.read(),
    })
}

/// It takes only a place, since the fault's message may quote the campaign.
fn log_fault(app: &App, script: String, line: u32, column: u32) -> Result<()> {
    app.log.window_fault(&script, line, column);
    Ok(())
}
