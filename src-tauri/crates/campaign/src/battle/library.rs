//! The campaign's missions, presets and pools.

use std::sync::Arc;

use battles::{Facts, Mission, Pack, Secondary, Sheet, Side};
use rand::{Rng, seq::SliceRandom};
use serde::Serialize;
use ts_rs::TS;

use super::{Preset, Wargame, Wargames, army_key};
use crate::{
    Campaign, Error, Id, Result,
    decide::{Turn, check},
    event::Event,
    limits,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Library {
    pub packs: Vec<Pack>,
    /// The ids of the packs that the Monitor loaded.
    pub loaded: Vec<String>,
    pub armies: Vec<Army>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Army {
    pub name: String,
    /// The names of the secondaries that it has had from the pool.
    pub drawn: Vec<String>,
}

impl Campaign {
    pub fn library(&self) -> Library {
        let wargames = &self.history.state.wargames;
        let mut armies: Vec<Army> = Vec::new();
        for battle in wargames.battles.values() {
            for name in Side::BOTH.map(|side| &battle.plan.armies[side]) {
                if !armies
                    .iter()
                    .any(|army| army_key(&army.name) == army_key(name))
                {
                    let drawn = wargames
                        .drawn(name, None)
                        .map(|secondary| secondary.name.clone());
                    armies.push(Army {
                        name: name.clone(),
                        drawn: drawn.collect(),
                    });
                }
            }
        }
        Library {
            packs: wargames.library().cloned().collect(),
            loaded: wargames.packs.keys().cloned().collect(),
            armies,
        }
    }

    /// The copy of its mission that a battle keeps.
    pub fn battle_mission(&self, battle: &Id) -> Result<Option<Arc<Mission>>> {
        Ok(self
            .history
            .state
            .wargames
            .battle(battle)?
            .plan
            .mission
            .clone())
    }

    /// The ids of up to `count` different secondaries at random; for an army, from its pool. Nothing is stored.
    pub fn offer_secondaries(
        &self,
        mission: &str,
        army: Option<&str>,
        count: usize,
        rng: &mut impl Rng,
    ) -> Result<Vec<String>> {
        let wargames = &self.history.state.wargames;
        let left = wargames.left_for(wargames.mission(mission)?, army, None)?;
        Ok(left
            .choose_multiple(rng, count)
            .map(|secondary| secondary.id.clone())
            .collect())
    }
}

impl Wargames {
    /// What an army has had from the pool since it was reset, leaving one battle out.
    fn drawn<'a>(
        &'a self,
        army: &str,
        but: Option<&'a Id>,
    ) -> impl Iterator<Item = &'a Secondary> + use<'a> {
        let key = army_key(army);
        let reset = self
            .resets
            .get(&Some(key.clone()))
            .max(self.resets.get(&None))
            .copied();
        let pooled = self
            .battles
            .iter()
            .filter(move |(id, it)| it.plan.pool && it.begun > reset && Some(*id) != but);
        pooled.filter_map(move |(_, battle)| {
            let side = Side::BOTH
                .into_iter()
                .find(|side| army_key(&battle.plan.armies[*side]) == key)?;
            battle
                .plan
                .mission
                .as_ref()?
                .secondary_of(&battle.plan.setup, side)
        })
    }

    /// The secondaries that can be had: all of them, or those still in an army's pool.
    pub(super) fn left_for<'m>(
        &self,
        mission: &'m Mission,
        army: Option<&str>,
        but: Option<&Id>,
    ) -> Result<Vec<&'m Secondary>> {
        let drawn: Vec<_> = army
            .into_iter()
            .flat_map(|army| self.drawn(army, but))
            .collect();
        let is_left = |secondary: &&Secondary| drawn.iter().all(|had| had.id != secondary.id);
        let left: Vec<_> = mission.secondary.iter().filter(is_left).collect();
        match army {
            Some(army) if left.is_empty() => Err(Error::not_allowed(format!(
                "{army} has had every secondary. Reset its pool."
            ))),
            _ => Ok(left),
        }
    }
}

impl Turn<'_> {
    pub(super) fn record(&mut self, event: Wargame) -> Result<()> {
        self.emit(Event::Wargame(Box::new(event)))
    }

    pub fn load_pack(&mut self, file: Option<String>, text: &str) -> Result<()> {
        let pack = Pack::parse(file.as_deref().unwrap_or("The pack"), text)?;
        let packs = &self.state.wargames.packs;
        if !packs.contains_key(&pack.id) {
            check::room("mission packs", packs.len(), limits::PACKS)?;
        }
        self.played.id = Some(pack.id.as_str().into());
        self.record(Wargame::PackLoaded(Arc::new(pack)))
    }

    pub fn remove_pack(&mut self, pack: String) -> Result<()> {
        if !self.state.wargames.packs.contains_key(&pack) {
            return Err(Error::not_found("loaded pack", pack));
        }
        self.record(Wargame::PackRemoved { pack })
    }

    pub fn save_preset(
        &mut self,
        id: Option<Id>,
        mission: String,
        event: String,
        name: &str,
        values: Facts,
    ) -> Result<()> {
        let wargames = &self.state.wargames;
        check::room("presets", wargames.presets.len(), limits::PRESETS)?;
        let name = check::title("A preset's name", name)?.to_string();
        // Tried alone on a bare copy, since whether it is legal depends on the battle that it is used in.
        let mut bare = wargames.mission(&mission)?.clone();
        bare.event.retain(|it| it.name == event && it.presets);
        let kind = bare
            .event
            .first_mut()
            .ok_or_else(|| Error::not_found("event with presets", &event))?;
        (kind.neutral, kind.closes) = (true, None);
        (kind.check, kind.score, kind.set) = Default::default();
        bare.win.clear();
        let mut entry = values.clone();
        entry.insert("event".into(), event.as_str().into());
        battles::score(
            &bare,
            &Sheet {
                log: vec![entry],
                ..Sheet::default()
            },
        )
        .map_err(|it| Error::invalid(it.cause))?;
        let id = self.new_id(id, |state, id| state.wargames.presets.contains_key(id))?;
        self.record(Wargame::PresetSaved(Preset {
            id,
            mission,
            event,
            name,
            values,
        }))
    }

    pub fn remove_preset(&mut self, preset: Id) -> Result<()> {
        if !self.state.wargames.presets.contains_key(&preset) {
            return Err(Error::not_found("preset", preset));
        }
        self.record(Wargame::PresetRemoved { preset })
    }

    pub fn reset_pool(&mut self, army: Option<String>) -> Result<()> {
        match army {
            Some(army) if self.state.wargames.drawn(&army, None).next().is_none() => Err(
                Error::not_allowed(format!("{army} has had nothing from the pool.")),
            ),
            army => self.record(Wargame::PoolReset {
                army: army.as_deref().map(army_key),
            }),
        }
    }
}
