//! Applying a battle's result to the objectives at stake.

use std::sync::Arc;

use super::fight::under_way;
use crate::{
    battles::{
        Segments, Wargame,
        event::{Applied, Move},
    },
    kernel::{Error, Id, Result, Target, Text},
    objectives, story,
    turn::Turn,
};

/// `changes` replaces what the result suggests.
pub fn apply_battle(turn: &mut Turn, id: Id, changes: Option<Vec<Segments>>) -> Result<()> {
    let (battle, rules) = (under_way(turn, &id)?, turn.rules());
    let (account, _) = battle.account(&rules);
    if account.score.winner.is_none() {
        return Err(Error::not_allowed(format!(
            "There is no result to apply yet: {}",
            account.score.decided_by
        )));
    }
    let by = account
        .verdict
        .map_or(0, |verdict| verdict.segments(&rules));
    let suggested = || {
        battle
            .open_stakes(turn.state)
            .map(|id| Segments {
                objective: id.clone(),
                by,
            })
            .collect()
    };
    let mut moves: Vec<Move> = Vec::new();
    for Segments { objective, by } in changes.unwrap_or_else(suggested) {
        let it = objectives::decide::active(turn.state, &objective)?;
        if moves.iter().any(|earlier| earlier.objective == objective) {
            return Err(Error::invalid(format!(
                "“{}” is listed twice.",
                it.brief.title
            )));
        }
        let (from, of) = (it.progress, it.brief.terms.segments);
        let to = i32::from(from).saturating_add(by).clamp(0, of.into()) as u8;
        moves.push(Move {
            objective,
            by,
            from,
            to,
            of,
        });
    }
    let result = Arc::new(Applied { account, moves });
    turn.emit(Wargame::Applied {
        battle: id.clone(),
        result: result.clone(),
    })?;
    for Move { objective, by, .. } in result.moves.iter().filter(|it| it.by != 0) {
        objectives::decide::move_by(
            turn,
            objective,
            *by,
            Some(Target::Battle(id.clone())),
            Text::default(),
        )?;
    }
    story::decide::end_scenes(turn, |scene, _| *scene == id)
}
