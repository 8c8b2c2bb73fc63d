//! Planning a battle, and beginning it.

use std::sync::Arc;

use battles::{Facts, PerSide, Side};
use rand::seq::SliceRandom;

use super::{BattlePlan, Wargame, army_key, event::Plan};
use crate::{
    Error, Id, Mode, Result,
    decide::{Turn, check},
    event::Event,
    limits,
    state::State,
};

const USUAL_ROUNDS: i32 = 5;

impl Turn<'_> {
    pub fn set_up_battle(&mut self, new: BattlePlan) -> Result<()> {
        let waiting = self
            .state
            .wargames
            .battles
            .values()
            .filter(|it| it.result.is_none());
        check::room("unfinished battles", waiting.count(), limits::OPEN_BATTLES)?;
        let id = self.new_id(new.id.clone(), State::is_id_taken)?;
        self.plan_battle(id, new)
    }

    /// Replaces the whole plan. A battle that has begun keeps its mission.
    pub fn edit_battle(&mut self, mut new: BattlePlan) -> Result<()> {
        let id = new
            .id
            .clone()
            .ok_or_else(|| Error::invalid("Name the battle in \"id\"."))?;
        let battle = self.unapplied(&id)?;
        // Leaving these out must never reveal or begin a battle.
        let scene = self.state.scenes.get(&id);
        new.visibility = new.visibility.or(Some(
            scene.map_or(battle.plan.visibility, |scene| scene.visibility),
        ));
        new.draft = new.draft.or(Some(battle.begun.is_none()));
        if battle.begun.is_some() {
            // Nor may it roll the secondaries again.
            new.setup = new.setup.or_else(|| Some(battle.plan.setup.clone()));
        }
        self.plan_battle(id, new)
    }

    fn plan_battle(&mut self, id: Id, new: BattlePlan) -> Result<()> {
        let begun = self
            .state
            .wargames
            .battles
            .get(&id)
            .filter(|it| it.begun.is_some())
            .cloned();
        let (totals, is_draft) = (new.totals, new.draft == Some(true));
        let mut plan = self.checked_plan(new, begun.as_ref().map(|battle| &*battle.plan))?;
        if totals.is_none()
            && !is_draft
            && begun.as_ref().is_none_or(|battle| battle.totals.is_none())
        {
            self.complete(&id, &mut plan)?;
        }
        match begun {
            Some(battle) if plan.rounds < battle.round => {
                return Err(Error::invalid(format!(
                    "The battle is already in round {}.",
                    battle.round
                )));
            }
            Some(_) if is_draft => {
                return Err(Error::not_allowed(
                    "The battle has begun, so it cannot be a draft.",
                ));
            }
            Some(_) => {
                let (title, visibility) = (plan.title.clone(), plan.visibility);
                self.record(Wargame::Planned {
                    battle: id.clone(),
                    plan: Arc::new(plan),
                })?;
                self.emit(Event::SceneEdited {
                    scene: id.clone(),
                    title,
                    visibility,
                })?;
                self.must_score(&id)?;
            }
            None if is_draft => self.record(Wargame::Planned {
                battle: id.clone(),
                plan: Arc::new(plan),
            })?,
            None => self.begin(id.clone(), plan)?,
        }
        totals.map_or(Ok(()), |totals| self.enter_totals(id, totals))
    }

    pub fn begin_drafted_battle(&mut self, id: Id) -> Result<()> {
        let battle = self.state.wargames.battle(&id)?;
        if battle.begun.is_some() {
            return Err(Error::not_allowed("That battle is not a draft."));
        }
        let mut plan = Plan::clone(&battle.plan);
        // A draft is not yet play, so it takes the mission of the day that it starts.
        if let Some(today) = plan
            .mission
            .as_ref()
            .and_then(|old| self.state.wargames.mission(&old.id).ok())
        {
            plan.mission = Some(Arc::new(today.clone()));
        }
        self.complete(&id, &mut plan)?;
        self.begin(id, plan)
    }

    pub fn discard_drafted_battle(&mut self, id: Id) -> Result<()> {
        match self.state.wargames.battle(&id)?.begun {
            Some(_) => Err(Error::not_allowed("That battle is not a draft.")),
            None => self.call_off_battle(id),
        }
    }

    pub fn call_off_battle(&mut self, id: Id) -> Result<()> {
        self.unapplied(&id)?;
        self.record(Wargame::CalledOff { battle: id.clone() })?;
        self.end_scenes(|scene, _| *scene == id)
    }

    fn begin(&mut self, id: Id, plan: Plan) -> Result<()> {
        self.start_scene(
            id.clone(),
            plan.title.clone(),
            Mode::Battle,
            plan.visibility,
        )?;
        self.record(Wargame::Planned {
            battle: id.clone(),
            plan: Arc::new(plan),
        })?;
        self.record(Wargame::Begun { battle: id })
    }

    fn checked_plan(&self, new: BattlePlan, begun: Option<&Plan>) -> Result<Plan> {
        let mission = match (begun.map(|plan| &plan.mission), &new.game) {
            (Some(Some(kept)), None) if kept.id == new.mission => Some(kept.clone()),
            (None, None) => Some(Arc::new(self.state.wargames.mission(&new.mission)?.clone())),
            (None | Some(None), Some(_)) => None,
            _ => {
                return Err(Error::not_allowed(
                    "A battle that has begun keeps its mission.",
                ));
            }
        };
        let (game, mission_name) = match &mission {
            Some(mission) => (
                check::title("The game", &mission.game)?,
                check::title("The mission", &mission.name)?,
            ),
            None => (
                check::title("The game", &new.game.unwrap_or_default())?,
                check::title("The mission", &new.mission)?,
            ),
        };
        let army = |side| check::title("An army's name", &new.armies[side]).map(String::from);
        let armies = PerSide {
            a: army(Side::A)?,
            b: army(Side::B)?,
        };
        if army_key(&armies.a) == army_key(&armies.b) {
            return Err(Error::invalid("The two armies need different names."));
        }
        let mut stakes = Vec::new();
        for id in new.stakes.unwrap_or_default() {
            let objective = self.state.objective(&id)?;
            if objective.ended.is_some() && begun.is_none_or(|plan| !plan.stakes.contains(&id)) {
                return Err(Error::not_allowed(format!(
                    "“{}” has ended, so it cannot be at stake.",
                    objective.brief.title
                )));
            }
            if !stakes.contains(&id) {
                stakes.push(id);
            }
        }
        if !stakes.is_empty() && new.legends_side.is_none() {
            return Err(Error::invalid(
                "With objectives at stake, say which side the Legends are on.",
            ));
        }
        let setup = new.setup.unwrap_or_default();
        match &mission {
            Some(mission) => drop(battles::worth(mission, &setup)?),
            None if setup.is_empty() => {}
            None => {
                return Err(Error::invalid(
                    "A mission from outside the library has no set-up.",
                ));
            }
        }
        Ok(Plan {
            title: new.title.map_or(Ok(mission_name.clone()), |title| {
                check::title("A battle's title", &title)
            })?,
            visibility: check::shown(new.visibility)?,
            rounds: check::number(
                "The round limit",
                new.rounds.unwrap_or(USUAL_ROUNDS),
                1,
                limits::ROUNDS,
            )?,
            legends_side: new.legends_side,
            pool: new.pool == Some(true),
            game,
            mission_name,
            mission,
            armies,
            stakes,
            setup,
        })
    }

    /// Gives each side a secondary if it has none, and refuses a set-up that cannot be fought.
    fn complete(&mut self, id: &Id, plan: &mut Plan) -> Result<()> {
        let Some(mission) = plan.mission.clone() else {
            return Ok(());
        };
        for side in Side::BOTH
            .into_iter()
            .filter(|_| !mission.secondary.is_empty())
        {
            let army = plan.armies[side].as_str();
            let left =
                self.state
                    .wargames
                    .left_for(&mission, plan.pool.then_some(army), Some(id))?;
            match mission.secondary_of(&plan.setup, side) {
                Some(chosen) if left.iter().any(|it| it.id == chosen.id) => {}
                Some(chosen) => {
                    return Err(Error::not_allowed(format!(
                        "{army} has already had {} from the pool.",
                        chosen.name
                    )));
                }
                None => {
                    let own = plan
                        .setup
                        .entry(side.key())
                        .or_insert_with(|| Facts::new().into());
                    if let (Some(own), Some(drawn)) = (own.as_object_mut(), left.choose(self.rng)) {
                        own.insert("secondary".into(), drawn.id.as_str().into());
                    }
                }
            }
        }
        Ok(battles::check_setup(&mission, &plan.setup)?)
    }
}
