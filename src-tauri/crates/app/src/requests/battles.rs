//! What the battle screens ask for, beyond the view.

use std::{path::PathBuf, sync::Arc};

use battles::{Facts, Line, Mission};
use campaign::{
    Code, Error, Id, Result, limits,
    view::{ArmyRecord, Audience, BattleReport, Library},
};

use crate::{App, door::requests};

requests! {
    mission_library(),
    battle_mission(battle),
    battles_fought(),
    offer_secondaries(mission, army, count),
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

fn battles_fought(app: &App) -> Result<(Vec<BattleReport>, Vec<ArmyRecord>)> {
    app.live()?.read(|campaign| {
        Ok((
            campaign.battles(&Audience::Monitor)?,
            campaign.army_records(&Audience::Monitor)?,
        ))
    })
}

fn offer_secondaries(
    app: &App,
    mission: String,
    army: Option<String>,
    count: usize,
) -> Result<Vec<String>> {
    app.live()?.read(|campaign| {
        campaign.offer_secondaries(&mission, army.as_deref(), count, &mut rand::thread_rng())
    })
}

fn set_up_worth(_: &App, mission: Mission, setup: Facts) -> Result<Vec<Line>> {
    battles::worth(&mission, &setup).map_err(|refusal| Error::new(Code::Invalid, refusal.words))
}

fn read_pack(_: &App, path: PathBuf) -> Result<String> {
    campaign::read_text(&path, limits::FILE_BYTES)
}
