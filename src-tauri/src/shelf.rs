//! Commands for the first screen.

use campaign::{Id, Listing, Result, view::MonitorView};
use tauri::{AppHandle, State};

use crate::{desk::Desk, sharing::Gallery};

/// The kept ones, then the deleted ones.
#[tauri::command(async)]
pub fn campaigns(desk: State<'_, Desk>) -> Result<(Vec<Listing>, Vec<Listing>)> {
    Ok((desk.shelf.list()?, desk.shelf.deleted()?))
}

#[tauri::command(async)]
pub fn last_campaign(desk: State<'_, Desk>) -> Option<Id> {
    desk.shelf.settings().last_campaign
}

#[tauri::command(async)]
pub fn create_campaign(desk: State<'_, Desk>, name: String) -> Result<Id> {
    desk.shelf.create(&name)
}

#[tauri::command(async)]
pub fn create_sample(desk: State<'_, Desk>) -> Result<Id> {
    desk.shelf.create_sample()
}

#[tauri::command(async)]
pub fn open_campaign(app: AppHandle, desk: State<'_, Desk>, id: Id) -> Result<MonitorView> {
    let view = desk.open(&id, app.clone())?;
    Gallery::follow(&app);
    // A full disk must not keep the Monitor from reading the campaign.
    let _ = desk.shelf.remember(Some(id));
    Ok(view)
}

#[tauri::command(async)]
pub fn close_campaign(app: AppHandle, desk: State<'_, Desk>) -> Result<()> {
    let closed = desk.close();
    Gallery::follow(&app);
    closed.and(desk.shelf.remember(None))
}

#[tauri::command(async)]
pub fn rename_campaign(desk: State<'_, Desk>, id: Id, name: String) -> Result<()> {
    match desk.live() {
        Ok(live) if *live.id() == id => live.rename(&name),
        _ => desk.shelf.rename(&id, &name),
    }
}

#[tauri::command(async)]
pub fn delete_campaign(desk: State<'_, Desk>, id: Id) -> Result<()> {
    desk.shelf.delete(&id)
}

#[tauri::command(async)]
pub fn bring_back(desk: State<'_, Desk>, id: Id) -> Result<()> {
    desk.shelf.bring_back(&id)
}
