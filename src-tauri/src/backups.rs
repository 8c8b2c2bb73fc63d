//! Commands for backing up, restoring and recovering.

use std::path::PathBuf;

use campaign::{BackupFile, Damage, Error, Id, Result};
use tauri::State;

use crate::desk::Desk;

#[tauri::command(async)]
pub fn back_up(desk: State<'_, Desk>, path: PathBuf) -> Result<()> {
    desk.live()?.back_up(&path)
}

#[tauri::command(async)]
pub fn restore(desk: State<'_, Desk>, path: PathBuf, name: Option<String>) -> Result<Id> {
    desk.shelf.restore(&path, name.as_deref())
}

#[tauri::command(async)]
pub fn backups(desk: State<'_, Desk>, id: Id) -> Vec<BackupFile> {
    desk.shelf.backups(&id)
}

#[tauri::command(async)]
pub fn backup_trouble(desk: State<'_, Desk>) -> Option<Error> {
    desk.live().ok()?.backup_trouble()
}

/// The folder, and whether the Monitor chose it.
#[tauri::command(async)]
pub fn backup_folder(desk: State<'_, Desk>) -> (PathBuf, bool) {
    (
        desk.shelf.backup_folder(),
        desk.shelf.settings().backup_folder.is_some(),
    )
}

#[tauri::command(async)]
pub fn set_backup_folder(desk: State<'_, Desk>, folder: Option<PathBuf>) -> Result<()> {
    desk.shelf.set_backup_folder(folder)
}

#[tauri::command(async)]
pub fn damage(desk: State<'_, Desk>, id: Id) -> Result<Option<Damage>> {
    desk.shelf.damage(&id)
}

#[tauri::command(async)]
pub fn recover(desk: State<'_, Desk>, id: Id) -> Result<()> {
    desk.shelf.recover(&id)
}
