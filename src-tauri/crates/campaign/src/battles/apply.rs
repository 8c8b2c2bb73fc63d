//! Where the battles stand, and applying an event to that. Nothing is decided here.

mod account;
mod pool;

use std::sync::Arc;

use battles::{Facts, Mission, Pack, Sheet};

use super::{
    Battles, Event, Totals, Wargame,
    event::{Applied, LoggedEntry, Plan, Preset},
};
use crate::{
    kernel::{Access, Error, Id, Position, Result, Revert, Target, UndoMap},
    state::{State, Subject},
    thing::Thing,
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct BattlesState {
    pub packs: UndoMap<String, Arc<Pack>>,
    pub presets: UndoMap<Id, Preset>,
    /// When the pool was last reset, for an army or for all.
    pub resets: UndoMap<Option<String>, Position>,
    pub by_id: UndoMap<Id, Battle>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Battle {
    pub plan: Arc<Plan>,
    /// `None` for a draft.
    pub begun: Option<Position>,
    pub round: u32,
    pub log: Vec<Arc<LoggedEntry>>,
    pub end: Option<Arc<Facts>>,
    pub totals: Option<Totals>,
    pub result: Option<Arc<Applied>>,
    /// Where the result was applied.
    pub settled: Option<Position>,
}

impl Revert for BattlesState {
    fn revert(&mut self, record: u32) {
        let Self {
            packs,
            presets,
            resets,
            by_id,
        } = self;
        packs.revert(record);
        presets.revert(record);
        resets.revert(record);
        by_id.revert(record);
    }
}

/// A battle that has begun is a thing by its scene, so only drafts are given here.
impl Subject for Battles {
    type Event = Event;
    type State = BattlesState;

    fn apply(state: &mut State, at: Position, Event::Wargame(event): &Event) -> Option<()> {
        state.battles.apply(at, event)
    }

    fn thing<'a>(state: &'a State, target: &Target) -> Option<Thing<'a>> {
        let Target::Battle(id) = target else {
            return None;
        };
        state.battles.by_id.get(id)?.as_draft(id)
    }

    fn things(state: &State) -> impl Iterator<Item = Thing<'_>> {
        let battles = state.battles.by_id.iter().rev();
        battles.filter_map(|(id, it)| it.as_draft(id))
    }

    fn rewords(_: &State, Event::Wargame(event): &Event) -> Option<Target> {
        match &**event {
            Wargame::Planned { battle, .. } => Some(Target::Battle(battle.clone())),
            _ => None,
        }
    }

    fn holds_id(state: &State, id: &Id) -> bool {
        state.battles.by_id.contains_key(id)
    }
}

/// An army is known by its name, in any letter case.
pub(crate) fn army_key(name: &str) -> String {
    name.trim().to_lowercase()
}

impl BattlesState {
    fn apply(&mut self, at: Position, event: &Wargame) -> Option<()> {
        let (record, battles) = (at.0, &mut self.by_id);
        match event {
            Wargame::PackLoaded(pack) => self.packs.put(record, pack.id.clone(), pack.clone()),
            Wargame::PackRemoved { pack } => self.packs.remove(record, pack)?,
            Wargame::PresetSaved(preset) => {
                self.presets.put(record, preset.id.clone(), preset.clone())
            }
            Wargame::PresetRemoved { preset } => self.presets.remove(record, preset)?,
            Wargame::PoolReset { army } => self.resets.put(record, army.clone(), at),
            Wargame::Planned { battle, plan } => match battles.edit(record, battle) {
                Some(battle) => battle.plan = plan.clone(),
                None => battles.put(record, battle.clone(), Battle::drafted(plan.clone())),
            },
            Wargame::Begun { battle } => battles.edit(record, battle)?.begun = Some(at),
            Wargame::CalledOff { battle } => battles.remove(record, battle)?,
            Wargame::RoundSet { battle, round } => {
                (*round <= crate::limits::ROUNDS as u32).then_some(())?;
                battles.edit(record, battle)?.round = *round;
            }
            Wargame::Logged { battle, entry } => {
                let log = &mut battles.edit(record, battle)?.log;
                match log.iter_mut().find(|old| old.id == entry.id) {
                    Some(old) => *old = entry.clone(),
                    None => log.push(entry.clone()),
                }
            }
            Wargame::Struck { battle, entry } => battles
                .edit(record, battle)?
                .log
                .retain(|old| old.id != *entry),
            Wargame::EndSet { battle, facts } => {
                battles.edit(record, battle)?.end.clone_from(facts)
            }
            Wargame::TotalsSet { battle, totals } => battles.edit(record, battle)?.totals = *totals,
            Wargame::Applied { battle, result } => {
                let battle = battles.edit(record, battle)?;
                (battle.result, battle.settled) = (Some(result.clone()), Some(at));
            }
        }
        Some(())
    }

    pub fn battle(&self, id: &Id) -> Result<&Battle> {
        self.by_id
            .get(id)
            .ok_or_else(|| Error::not_found("battle", id))
    }

    /// The built-in packs, each replaced by a loaded one with its id, and then the other loaded ones.
    pub fn library(&self) -> impl Iterator<Item = &Pack> {
        let built_in = battles::built_in()
            .iter()
            .filter(|pack| !self.packs.contains_key(&pack.id));
        built_in.chain(self.packs.values().map(Arc::as_ref))
    }

    pub fn mission(&self, id: &str) -> Result<&Mission> {
        self.library()
            .find_map(|pack| pack.mission(id))
            .ok_or_else(|| Error::not_found("mission", id))
    }
}

impl Battle {
    fn drafted(plan: Arc<Plan>) -> Self {
        Self {
            plan,
            begun: None,
            round: 1,
            log: Vec::new(),
            end: None,
            totals: None,
            result: None,
            settled: None,
        }
    }

    fn as_draft(&self, id: &Id) -> Option<Thing<'_>> {
        let access = Access {
            draft: true,
            ..self.plan.visibility.into()
        };
        let thing = Thing::new(Target::Battle(id.clone()), &self.plan.title, access);
        self.begun.is_none().then_some(thing)
    }

    pub fn mission(&self) -> Result<&Mission> {
        let no_rules =
            || Error::not_allowed("The library has no rules for this mission. Enter its totals.");
        self.plan.mission.as_deref().ok_or_else(no_rules)
    }

    pub fn sheet(&self) -> Sheet {
        Sheet {
            mission: self
                .plan
                .mission
                .as_ref()
                .map(|mission| mission.id.clone())
                .unwrap_or_default(),
            armies: Some(self.plan.armies.clone()),
            setup: self.plan.setup.clone(),
            log: self.log.iter().map(|entry| entry.facts.clone()).collect(),
            end: self.end.as_deref().cloned(),
        }
    }
}
