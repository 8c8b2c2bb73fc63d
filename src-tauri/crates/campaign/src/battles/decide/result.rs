//! Applying a battle's result to the objectives and threats at stake.

use std::sync::Arc;

use indexmap::IndexMap;

use super::fight::under_way;
use crate::{
    battles::{
        Segments, Wargame,
        event::{Account, Applied, Move},
    },
    kernel::{At, Error, Id, Result, Target, Text},
    objectives,
    state::State,
    story, threats,
    turn::Turn,
};

/// `changes` replaces what the result suggests.
pub fn apply_battle(turn: &mut Turn, id: Id, changes: Option<Vec<Segments>>) -> Result<()> {
    let battle = under_way(turn, &id)?;
    if turn
        .state
        .battles
        .open_engagement_of(&battle.plan)
        .is_some()
    {
        return Err(Error::not_allowed(
            "That battle is a table of an engagement, whose results are applied together.",
        ));
    }
    let (account, _) = turn.state.account_of(battle);
    if account.score.winner.is_none() {
        return Err(Error::not_allowed(format!(
            "There is no result to apply yet: {}",
            account.score.decided_by
        )));
    }
    let moves = checked_moves(
        turn,
        changes,
        turn.state.net_changes([(battle, account.verdict)]),
    )?;
    settle(turn, id.clone(), account, moves.clone())?;
    moves.iter().try_for_each(|it| move_stake(turn, it, &id))?;
    story::decide::end_scenes(turn, |scene, _| *scene == id)
}

pub(super) fn checked_moves(
    turn: &Turn,
    changes: Option<Vec<Segments>>,
    suggested: IndexMap<Id, i32>,
) -> Result<Vec<Move>> {
    let suggested = suggested
        .into_iter()
        .map(|(objective, by)| Segments { objective, by });
    let mut moves: Vec<Move> = Vec::new();
    for Segments { objective, by } in changes.unwrap_or_else(|| suggested.collect()) {
        let (title, from, of) = tracker(turn.state, &objective).at("changes")?;
        if moves.iter().any(|earlier| earlier.objective == objective) {
            let twice = format!("“{title}” is listed twice.");
            return Err(Error::invalid(twice).at("changes"));
        }
        let to = i32::from(from).saturating_add(by).clamp(0, of.into()) as u8;
        moves.push(Move {
            objective,
            by,
            from,
            to,
            of,
        });
    }
    Ok(moves)
}

/// The title, progress and segments of a stake that can move.
fn tracker<'a>(state: &'a State, id: &Id) -> Result<(&'a Text, u8, u8)> {
    if state.threat(id).is_ok() {
        let it = threats::decide::active(state, id)?;
        return Ok((&it.brief.title, it.progress, it.brief.segments));
    }
    let it = objectives::decide::active(state, id)?;
    Ok((&it.brief.title, it.progress, it.brief.terms.segments))
}

pub(super) fn settle(
    turn: &mut Turn,
    battle: Id,
    account: Account,
    moves: Vec<Move>,
) -> Result<()> {
    let result = Arc::new(Applied { account, moves });
    turn.emit(Wargame::Applied { battle, result })
}

pub(super) fn move_stake(turn: &mut Turn, it: &Move, cause: &Id) -> Result<()> {
    if it.by == 0 {
        return Ok(());
    }
    let cause = Some(Target::Battle(cause.clone()));
    let move_by = match turn.state.threat(&it.objective) {
        Ok(_) => threats::decide::move_by,
        Err(_) => objectives::decide::move_by,
    };
    move_by(turn, &it.objective, it.by, cause, Text::default())
}
