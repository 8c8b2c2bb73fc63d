//! Planning a battle, and beginning it.

use std::sync::Arc;

use battles::{Facts, PerSide, Side};
use rand::seq::SliceRandom;

use super::fight::{enter_totals, must_score, unapplied};
use crate::{
    battles::{BattlePlan, Wargame, apply::army_key, event::Plan},
    kernel::{Error, Id, Result, check, limits},
    state::State,
    story::{self, Mode},
    turn::Turn,
};

const USUAL_ROUNDS: i32 = 5;

pub fn set_up_battle(turn: &mut Turn, new: BattlePlan) -> Result<()> {
    let waiting = turn
        .state
        .battles
        .by_id
        .values()
        .filter(|it| it.result.is_none());
    check::room("unfinished battles", waiting.count(), limits::OPEN_BATTLES)?;
    let id = turn.new_id(new.id.clone(), State::is_id_taken)?;
    plan_battle(turn, id, new)
}

/// Replaces the whole plan. A battle that has begun keeps its mission.
pub fn edit_battle(turn: &mut Turn, mut new: BattlePlan) -> Result<()> {
    let id = new
        .id
        .clone()
        .ok_or_else(|| Error::invalid("Name the battle in \"id\"."))?;
    let battle = unapplied(turn, &id)?;
    // Leaving these out must never reveal or begin a battle.
    let scene = turn.state.story.scenes.get(&id);
    new.visibility = new.visibility.or(Some(
        scene.map_or(battle.plan.visibility, |scene| scene.visibility),
    ));
    new.draft = new.draft.or(Some(battle.begun.is_none()));
    if battle.begun.is_some() {
        // Nor may it roll the secondaries again.
        new.setup = new.setup.or_else(|| Some(battle.plan.setup.clone()));
    }
    plan_battle(turn, id, new)
}

fn plan_battle(turn: &mut Turn, id: Id, new: BattlePlan) -> Result<()> {
    let begun = turn
        .state
        .battles
        .by_id
        .get(&id)
        .filter(|it| it.begun.is_some())
        .cloned();
    let (totals, is_draft) = (new.totals, new.draft == Some(true));
    let mut plan = checked_plan(turn, new, begun.as_ref().map(|battle| &*battle.plan))?;
    if totals.is_none() && !is_draft && begun.as_ref().is_none_or(|battle| battle.totals.is_none())
    {
        complete(turn, &id, &mut plan)?;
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
            turn.emit(Wargame::Planned {
                battle: id.clone(),
                plan: Arc::new(plan),
            })?;
            turn.emit(story::Event::SceneEdited {
                scene: id.clone(),
                title,
                visibility,
            })?;
            must_score(turn, &id)?;
        }
        None if is_draft => turn.emit(Wargame::Planned {
            battle: id.clone(),
            plan: Arc::new(plan),
        })?,
        None => begin(turn, id.clone(), plan)?,
    }
    totals.map_or(Ok(()), |totals| enter_totals(turn, id, totals))
}

pub fn begin_drafted_battle(turn: &mut Turn, id: Id) -> Result<()> {
    let battle = turn.state.battles.battle(&id)?;
    if battle.begun.is_some() {
        return Err(Error::not_allowed("That battle is not a draft."));
    }
    let mut plan = Plan::clone(&battle.plan);
    // A draft is not yet play, so it takes the mission of the day that it starts.
    if let Some(today) = plan
        .mission
        .as_ref()
        .and_then(|old| turn.state.battles.mission(&old.id).ok())
    {
        plan.mission = Some(Arc::new(today.clone()));
    }
    complete(turn, &id, &mut plan)?;
    begin(turn, id, plan)
}

pub fn discard_drafted_battle(turn: &mut Turn, id: Id) -> Result<()> {
    match turn.state.battles.battle(&id)?.begun {
        Some(_) => Err(Error::not_allowed("That battle is not a draft.")),
        None => call_off_battle(turn, id),
    }
}

pub fn call_off_battle(turn: &mut Turn, id: Id) -> Result<()> {
    unapplied(turn, &id)?;
    turn.emit(Wargame::CalledOff { battle: id.clone() })?;
    story::decide::end_scenes(turn, |scene, _| *scene == id)
}

fn begin(turn: &mut Turn, id: Id, plan: Plan) -> Result<()> {
    story::decide::open_scene(
        turn,
        id.clone(),
        plan.title.clone(),
        Mode::Battle,
        plan.visibility,
    )?;
    turn.emit(Wargame::Planned {
        battle: id.clone(),
        plan: Arc::new(plan),
    })?;
    turn.emit(Wargame::Begun { battle: id })
}

fn checked_plan(turn: &Turn, new: BattlePlan, begun: Option<&Plan>) -> Result<Plan> {
    let mission = match (begun.map(|plan| &plan.mission), &new.game) {
        (Some(Some(kept)), None) if kept.id == new.mission => Some(kept.clone()),
        (None, None) => Some(Arc::new(turn.state.battles.mission(&new.mission)?.clone())),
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
        let objective = turn.state.objective(&id)?;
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
fn complete(turn: &mut Turn, id: &Id, plan: &mut Plan) -> Result<()> {
    let Some(mission) = plan.mission.clone() else {
        return Ok(());
    };
    for side in Side::BOTH
        .into_iter()
        .filter(|_| !mission.secondary.is_empty())
    {
        let army = plan.armies[side].as_str();
        let left = turn
            .state
            .battles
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
                if let (Some(own), Some(drawn)) = (own.as_object_mut(), left.choose(turn.rng)) {
                    own.insert("secondary".into(), drawn.id.as_str().into());
                }
            }
        }
    }
    Ok(battles::check_setup(&mission, &plan.setup)?)
}
