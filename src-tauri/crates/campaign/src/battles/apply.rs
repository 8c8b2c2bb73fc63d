//! Where the battles stand, and applying an event to that. Nothing is decided here.

mod account;
mod logs;
mod pool;
mod secrets;
mod stakes;

use std::sync::Arc;

use battles::{Answers, Facts, Fight, Mission, Pack, Refusal};
use logs::Logs;

use super::{
    Battles, Event, Totals, Wargame,
    event::{Applied, Plan, Preset},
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
    pub logs: Logs,
    /// Each under the id of its scene, which holds its title and visibility.
    pub engagements: UndoMap<Id, Engagement>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Engagement {
    /// Neither applied nor called off.
    pub is_open: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Battle {
    pub plan: Arc<Plan>,
    /// `None` for a draft.
    pub begun: Option<Position>,
    pub round: u32,
    pub end: Option<Arc<Facts>>,
    pub aside: Option<Arc<Facts>>,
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
            logs,
            engagements,
        } = self;
        packs.revert(record);
        presets.revert(record);
        resets.revert(record);
        by_id.revert(record);
        logs.revert(record);
        engagements.revert(record);
    }
}

/// A battle with a scene of its own is a thing by that scene, so only drafts and an engagement's tables are given here.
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
        state.battles.by_id.get(id)?.as_thing(id, state)
    }

    fn things(state: &State) -> impl Iterator<Item = Thing<'_>> {
        let battles = state.battles.by_id.iter().rev();
        battles.filter_map(|(id, it)| it.as_thing(id, state))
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
            Wargame::RoundSet { battle, round } => battles.edit(record, battle)?.round = *round,
            Wargame::Logged { battle, entry } => {
                self.logs
                    .write(record, battles.get(battle)?.begun?, &entry.id, Some(entry))
            }
            Wargame::Struck { battle, entry } => {
                self.logs
                    .write(record, battles.get(battle)?.begun?, entry, None)
            }
            Wargame::EndSet {
                battle,
                facts,
                aside,
            } => {
                let battle = battles.edit(record, battle)?;
                (battle.end, battle.aside) = (facts.clone(), aside.clone());
            }
            Wargame::TotalsSet { battle, totals } => battles.edit(record, battle)?.totals = *totals,
            Wargame::Applied { battle, result } => {
                let battle = battles.edit(record, battle)?;
                (battle.result, battle.settled) = (Some(result.clone()), Some(at));
                self.logs.close(battle);
            }
            Wargame::EngagementStarted { engagement } => {
                self.engagements
                    .put(record, engagement.clone(), Engagement { is_open: true })
            }
            Wargame::EngagementApplied { engagement }
            | Wargame::EngagementCalledOff { engagement } => {
                self.engagements.edit(record, engagement)?.is_open = false
            }
        }
        Some(())
    }

    /// Reads a battle as its set-up and its whole log leave it.
    pub fn read<T>(
        &self,
        battle: &Battle,
        read: impl FnOnce(&Mission, &Fight) -> Result<T, Refusal>,
    ) -> Result<T> {
        let mission = battle.mission()?;
        Ok(self
            .logs
            .read(battle, mission, |fight| read(mission, fight))?)
    }

    pub fn open_engagements(&self) -> impl Iterator<Item = &Id> {
        self.engagements
            .iter()
            .filter(|(_, it)| it.is_open)
            .map(|(id, _)| id)
    }

    /// The engagement whose other tables this one waits for.
    pub fn open_engagement_of<'a>(&self, plan: &'a Plan) -> Option<&'a Id> {
        plan.engagement
            .as_ref()
            .filter(|id| self.engagements.get(*id).is_some_and(|it| it.is_open))
    }

    pub fn tables<'a>(
        &'a self,
        engagement: &Id,
    ) -> impl Iterator<Item = (&'a Id, &'a Battle)> + use<'a> {
        let engagement = Some(engagement.clone());
        self.by_id
            .iter()
            .filter(move |(_, it)| it.plan.engagement == engagement)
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
            end: None,
            aside: None,
            totals: None,
            result: None,
            settled: None,
        }
    }

    fn as_thing<'a>(&'a self, id: &Id, state: &State) -> Option<Thing<'a>> {
        let plan = &self.plan;
        let access = match (self.begun, &plan.engagement) {
            (None, _) => Access {
                draft: true,
                ..plan.visibility.into()
            },
            // A table is as hidden as its engagement.
            (_, Some(engagement)) => plan
                .visibility
                .max(state.story.scenes.get(engagement)?.visibility)
                .into(),
            _ => return None,
        };
        Some(Thing {
            is_over: self.result.is_some(),
            ..Thing::new(Target::Battle(id.clone()), &plan.title, access)
        })
    }

    pub fn mission(&self) -> Result<&Mission> {
        let no_rules =
            || Error::not_allowed("The library has no rules for this mission. Enter its totals.");
        self.plan.mission.as_deref().ok_or_else(no_rules)
    }

    pub fn answers(&self) -> Answers {
        let [end, aside] =
            [&self.end, &self.aside].map(|it| it.as_deref().cloned().unwrap_or_default());
        Answers { end, aside }
    }
}
