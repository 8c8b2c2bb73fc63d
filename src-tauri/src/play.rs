//! Commands for the play screen.

use campaign::{
    Command, Id, Played, Result,
    view::{Audience, Entry, Found, JournalPage, MonitorObjective, Stake},
};
use jiff::Timestamp;
use serde_json::Value;
use tauri::State;

use crate::desk::{Desk, MonitorUpdate};

/// Takes plain JSON, so that a malformed command is refused like any other.
#[tauri::command(async)]
pub fn play(desk: State<'_, Desk>, command: Value) -> Result<(Played, MonitorUpdate)> {
    desk.play(Command::from_json(command)?)
}

#[tauri::command(async)]
pub fn pull(desk: State<'_, Desk>) -> Result<MonitorUpdate> {
    desk.pull()
}

#[tauri::command(async)]
pub fn preview(desk: State<'_, Desk>, command: Value) -> Result<Vec<Entry>> {
    desk.live()?.preview(Command::from_json(command)?)
}

#[tauri::command(async)]
pub fn journal_before(desk: State<'_, Desk>, time: Timestamp) -> Result<JournalPage> {
    desk.live()?
        .read(|campaign| campaign.journal_before(&Audience::Monitor, time))
}

#[tauri::command(async)]
pub fn archive(desk: State<'_, Desk>, take: usize) -> Result<Vec<MonitorObjective>> {
    Ok(desk.live()?.read(|campaign| campaign.archive(0, take)))
}

#[tauri::command(async)]
pub fn stakes(desk: State<'_, Desk>, objective: Id) -> Result<Vec<Stake>> {
    desk.live()?.read(|campaign| campaign.stakes(&objective))
}

#[tauri::command(async)]
pub fn search(desk: State<'_, Desk>, query: String) -> Result<Found> {
    Ok(desk.live()?.read(|campaign| campaign.search(&query)))
}
