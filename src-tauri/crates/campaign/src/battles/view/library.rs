//! The campaign's missions and armies.

use std::sync::Arc;

use battles::{Mission, Pack, Side};
use rand::{Rng, seq::SliceRandom};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Campaign,
    battles::apply::army_key,
    kernel::{Id, Result},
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
        let battles = &self.history.state.battles;
        let mut armies: Vec<Army> = Vec::new();
        for battle in battles.by_id.values() {
            for name in Side::BOTH.map(|side| &battle.plan.armies[side]) {
                if !armies
                    .iter()
                    .any(|army| army_key(&army.name) == army_key(name))
                {
                    let drawn = battles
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
            packs: battles.library().cloned().collect(),
            loaded: battles.packs.keys().cloned().collect(),
            armies,
        }
    }

    /// The copy of its mission that a battle keeps.
    pub fn battle_mission(&self, battle: &Id) -> Result<Option<Arc<Mission>>> {
        Ok(self
            .history
            .state
            .battles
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
        let battles = &self.history.state.battles;
        let left = battles.left_for(battles.mission(mission)?, army, None)?;
        Ok(left
            .choose_multiple(rng, count)
            .map(|secondary| secondary.id.clone())
            .collect())
    }
}
