//! What the battle screens ask for, beyond the view.

use std::{path::PathBuf, sync::Arc};

use battles::{Facts, Line, Mission};
use campaign::{
    Id, Result, limits,
    view::{ArmyRecord, Audience, BattleReport, Library},
};
use tauri::State;

use crate::desk::Desk;

#[tauri::command(async)]
pub fn mission_library(desk: State<'_, Desk>) -> Result<Library> {
    Ok(desk.live()?.read(|campaign| campaign.library()))
}

#[tauri::command(async)]
pub fn battle_mission(desk: State<'_, Desk>, battle: Id) -> Result<Option<Arc<Mission>>> {
    desk.live()?
        .read(|campaign| campaign.battle_mission(&battle))
}

#[tauri::command(async)]
pub fn battles_fought(desk: State<'_, Desk>) -> Result<(Vec<BattleReport>, Vec<ArmyRecord>)> {
    desk.live()?.read(|campaign| {
        Ok((
            campaign.battles(&Audience::Monitor)?,
            campaign.army_records(&Audience::Monitor)?,
        ))
    })
}

#[tauri::command(async)]
pub fn offer_secondaries(
    desk: State<'_, Desk>,
    mission: String,
    army: Option<String>,
    count: usize,
) -> Result<Vec<String>> {
    desk.live()?.read(|campaign| {
        campaign.offer_secondaries(&mission, army.as_deref(), count, &mut rand::thread_rng())
    })
}

#[tauri::command(async)]
pub fn set_up_worth(mission: Mission, setup: Facts) -> Result<Vec<Line>> {
    Ok(battles::worth(&mission, &setup)?)
}

#[tauri::command(async)]
pub fn read_pack(path: PathBuf) -> Result<String> {
    campaign::read_text(&path, limits::FILE_BYTES)
}
