//! What the battle screens ask for, beyond the view.

use std::{path::PathBuf, sync::Arc};

use battles::{Facts, Line, Mission};
use campaign::{
    Error, Id, Result, limits,
    view::{Audience, BattleReport, Library},
};

use crate::{App, door::requests};

requests! {
    mission_library(),
    battle_mission(battle),
    battles_fought(),
    offer_secondaries(mission, battle, army, count),
    set_up_worth(mission, setup),
    read_pack(path),
}

fn mission_library(app: &App) -> Result<Library> {
    Ok(app.live()?.read(|campaign| campaign.library()))
}

fn battle_mission(app: &App, battle: Id) -> Result<Option<Arc<Mission>>> {
    app.live()?
        .read(|campaign| campaign.battle_mission(&battle))
}

fn battles_fought(app: &App) -> Result<Vec<BattleReport>> {
    app.live()?
        .read(|campaign| campaign.battles(&Audience::Monitor))
}

fn offer_secondaries(
    app: &App,
    mission: String,
    battle: Option<Id>,
    army: Option<String>,
    count: usize,
) -> Result<Vec<String>> {
    let (army, rng) = (army.as_deref(), &mut rand::thread_rng());
    app.live()?.read(|campaign| match &battle {
        Some(battle) => campaign.offer_secondaries_in(battle, army, count, rng),
        None => campaign.offer_secondaries(&mission, army, count, rng),
    })
}

fn set_up_worth(_: &App, mission: Mission, setup: Facts) -> Result<Vec<Line>> {
    battles::worth(&mission, &setup).map_err(Error::from)
}

fn read_pack(_: &App, path: PathBuf) -> Result<String> {
    campaign::read_text(&path, limits::FILE_BYTES)
}
