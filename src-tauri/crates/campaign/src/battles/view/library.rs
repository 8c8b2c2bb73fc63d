//! The campaign's missions and armies.

use std::sync::Arc;

use battles::{Mission, Pack, Side};
use indexmap::IndexMap;
use rand::{Rng, seq::SliceRandom};
use serde::Serialize;
use ts_rs::TS;

use super::monitor::plan_of;
use crate::{
    Campaign,
    battles::{BattlePlan, apply::army_key},
    kernel::{Id, Result, Visibility},
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Library {
    pub packs: Vec<Pack>,
    /// The ids of the packs that the Monitor loaded.
    pub loaded: Vec<String>,
    pub armies: Vec<Army>,
    /// Whether the last battle with secondaries to choose used the pool.
    pub pool: bool,
    pub last_engagement: Option<LastEngagement>,
}

/// What the next engagement is set up from.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct LastEngagement {
    pub title: String,
    pub visibility: Visibility,
    pub tables: Vec<BattlePlan>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Army {
    pub name: String,
    /// The names of the secondaries that it has had from the pool.
    pub drawn: Vec<String>,
    /// The armies that it has fought.
    pub met: Vec<String>,
}

impl Campaign {
    pub fn library(&self) -> Library {
        let (state, battles) = (&self.history.state, &self.history.state.battles);
        let mut armies = IndexMap::new();
        for battle in battles.by_id.values() {
            for side in Side::BOTH {
                let (name, enemy) = (&battle.plan.armies[side], &battle.plan.armies[side.other()]);
                let army = armies.entry(army_key(name)).or_insert_with(|| Army {
                    name: name.clone(),
                    drawn: battles
                        .drawn(name, None)
                        .map(|it| it.name.clone())
                        .collect(),
                    met: Vec::new(),
                });
                if battle.begun.is_some() && !army.met.contains(enemy) {
                    army.met.push(enemy.clone());
                }
            }
        }
        // A battle that was only logged afterwards had no choice to make.
        let last_choice = battles.by_id.values().rfind(|it| {
            let has_secondaries = it
                .plan
                .mission
                .as_ref()
                .is_some_and(|it| !it.secondary.is_empty());
            has_secondaries && (it.plan.pool || it.totals.is_none())
        });
        let last_engagement = battles.engagements.keys().rev().find_map(|id| {
            let tables: Vec<_> = battles
                .tables(id)
                .map(|(id, it)| plan_of(state, id, it))
                .collect();
            let scene = state.story.scenes.get(id).filter(|_| !tables.is_empty())?;
            Some(LastEngagement {
                title: scene.title.to_string(),
                visibility: scene.visibility,
                tables,
            })
        });
        Library {
            packs: battles.library().cloned().collect(),
            loaded: battles.packs.keys().cloned().collect(),
            armies: armies.into_values().collect(),
            pool: last_choice.is_some_and(|it| it.plan.pool),
            last_engagement,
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
        self.offer_from(
            self.history.state.battles.mission(mission)?,
            army,
            None,
            count,
            rng,
        )
    }

    /// The same, from a battle's own copy of its mission. What that battle has drawn is on offer again.
    pub fn offer_secondaries_in(
        &self,
        battle: &Id,
        army: Option<&str>,
        count: usize,
        rng: &mut impl Rng,
    ) -> Result<Vec<String>> {
        let mission = self.history.state.battles.battle(battle)?.mission()?;
        self.offer_from(mission, army, Some(battle), count, rng)
    }

    fn offer_from(
        &self,
        mission: &Mission,
        army: Option<&str>,
        but: Option<&Id>,
        count: usize,
        rng: &mut impl Rng,
    ) -> Result<Vec<String>> {
        let left = self.history.state.battles.left_for(mission, army, but)?;
        Ok(left
            .choose_multiple(rng, count)
            .map(|secondary| secondary.id.clone())
            .collect())
    }
}
