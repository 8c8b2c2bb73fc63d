//! Several battles fought at once. They share one scene, and their results are applied as one.

use indexmap::IndexMap;

use super::{
    result::{checked_moves, move_stake, settle},
    set_up::set_up_battle,
};
use crate::{
    battles::{BattlePlan, Segments, Wargame},
    kernel::{At, Error, Id, Result, Visibility, check, limits},
    state::State,
    story::{self, Mode},
    turn::Turn,
};

pub fn start_engagement(
    turn: &mut Turn,
    id: Option<Id>,
    title: String,
    visibility: Option<Visibility>,
    tables: Option<Vec<BattlePlan>>,
) -> Result<()> {
    let open = turn.state.battles.open_engagements().count();
    check::room("unfinished engagements", open, limits::OPEN_BATTLES)?;
    let id = turn.new_id(id, State::is_id_taken)?;
    let title = check::title("An engagement's title", &title).at("title")?;
    story::decide::open_scene(
        turn,
        id.clone(),
        title,
        Mode::Battle,
        check::shown(visibility)?,
    )?;
    turn.emit(Wargame::EngagementStarted {
        engagement: id.clone(),
    })?;
    for (at, table) in tables.into_iter().flatten().enumerate() {
        let engagement = Some(id.clone());
        set_up_battle(
            turn,
            BattlePlan {
                engagement,
                ..table
            },
        )
        .map_err(|error| {
            let field = error
                .field
                .as_ref()
                .map(|it| format!(".{it}"))
                .unwrap_or_default();
            Error::new(error.code, format!("Table {}: {}", at + 1, error.message))
                .at(format!("tables[{at}]{field}"))
        })?;
    }
    turn.played.id = Some(id);
    Ok(())
}

pub fn open_engagement(turn: &Turn, id: &Id) -> Result<()> {
    match turn.state.battles.engagements.get(id) {
        None => Err(Error::not_found("engagement", id)),
        Some(it) if it.is_open => Ok(()),
        Some(_) => Err(Error::not_allowed("That engagement is over.")),
    }
    .at("engagement")
}

/// A table with no result is left out, and can be finished and applied on its own.
pub fn apply_engagement(turn: &mut Turn, id: Id, changes: Option<Vec<Segments>>) -> Result<()> {
    open_engagement(turn, &id)?;
    let finished = turn.state.finished_tables(&id);
    if finished.is_empty() {
        return Err(Error::not_allowed(
            "There is no result to apply yet: no table has finished.",
        ));
    }
    let suggested = turn.state.net_changes(
        finished
            .iter()
            .map(|(_, battle, account)| (*battle, account.verdict)),
    );
    let moves = checked_moves(turn, changes, suggested)?;
    // What is at stake only at a secret table must not be seen to move for the engagement.
    let mut causes = IndexMap::new();
    for (table, battle, _) in &finished {
        for stake in &battle.plan.stakes {
            let cause = causes
                .entry(stake.clone())
                .or_insert_with(|| Id::clone(table));
            if battle.plan.visibility == Visibility::Public {
                *cause = id.clone();
            }
        }
    }
    let results = finished.into_iter().map(|(table, battle, account)| {
        let own = moves
            .iter()
            .filter(|it| battle.plan.stakes.contains(&it.objective));
        (table.clone(), account, own.cloned().collect())
    });
    for (table, account, moves) in results.collect::<Vec<_>>() {
        settle(turn, table, account, moves)?;
    }
    turn.emit(Wargame::EngagementApplied {
        engagement: id.clone(),
    })?;
    for it in &moves {
        move_stake(turn, it, causes.get(&it.objective).unwrap_or(&id))?;
    }
    story::decide::end_scenes(turn, |scene, _| *scene == id)
}

pub fn call_off_engagement(turn: &mut Turn, id: Id) -> Result<()> {
    open_engagement(turn, &id)?;
    let begun = turn
        .state
        .battles
        .tables(&id)
        .filter(|(_, it)| it.begun.is_some());
    for battle in begun.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
        turn.emit(Wargame::CalledOff { battle })?;
    }
    turn.emit(Wargame::EngagementCalledOff {
        engagement: id.clone(),
    })?;
    story::decide::end_scenes(turn, |scene, _| *scene == id)
}
