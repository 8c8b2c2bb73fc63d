//! Scoring a battle from its own link.

use std::hash::{DefaultHasher, Hash, Hasher};

use battles::Facts;
use serde_json::json;

use super::actions::{forbidden, missing};
use crate::{
    battles::decide as rules,
    kernel::{Code, Error, Id, Result, Target},
    players::Action,
    sight::Sight,
    state::State,
    turn::Turn,
};

pub(super) fn score(turn: &mut Turn, battle: Id, action: Action) -> Result<()> {
    let is_seen = Sight::of_players(turn.state).sees_target(&Target::Battle(battle.clone()));
    let found = turn.state.battles.by_id.get(&battle).filter(|_| is_seen);
    let found = found.ok_or_else(|| missing("This link’s battle is not being fought."))?;
    if found.result.is_some() {
        return Err(forbidden(
            "This battle’s result has been applied, so it cannot change.",
        ));
    }
    // The end of a battle tells its secrets, so ending it and fighting on would be a way to peek.
    let has_told = found.may_hold_secret() && turn.state.fighting_is_over(found);
    play(turn, battle.clone(), action)?;
    if has_told
        && !turn
            .state
            .fighting_is_over(turn.state.battles.battle(&battle)?)
    {
        return Err(forbidden(
            "The secrets of the set-up have been shown, so only the Monitor can go back to the fighting.",
        ));
    }
    Ok(())
}

fn play(turn: &mut Turn, battle: Id, action: Action) -> Result<()> {
    let now = revision(turn.state, &battle);
    let fresh = |seen: Option<String>| match seen {
        Some(seen) if seen != now => Err(Error::new(
            Code::Stale,
            "Someone else has just changed this battle. Check the score, and enter yours again if it is still missing.",
        )),
        _ => Ok(()),
    };
    match action {
        Action::Log { entry, seen } => {
            fresh(seen)?;
            rules::log_battle(turn, battle, None, entry)
        }
        Action::Correct {
            entry,
            mut to,
            seen,
        } => {
            fresh(seen)?;
            keep_dice(turn.state, &battle, &entry, &mut to);
            rules::correct_battle_entry(turn, battle, entry, to)
        }
        Action::Remove { entry, seen } => {
            fresh(seen)?;
            rules::remove_battle_entry(turn, battle, entry)
        }
        Action::Round { round, seen } => {
            fresh(seen)?;
            rules::set_round(turn, battle, round)
        }
        Action::End { facts, seen } => {
            fresh(seen)?;
            rules::end_battle(turn, battle, facts)
        }
        Action::Fact {
            side,
            name,
            value,
            also,
            seen,
        } => {
            fresh(seen)?;
            rules::set_battle_fact(turn, battle, side, name, value, also)
        }
        Action::Totals { totals, seen } => {
            fresh(seen)?;
            rules::enter_totals(turn, battle, totals)
        }

        Action::Resume { seen } => {
            fresh(seen)?;
            rules::resume_battle(turn, battle)
        }
        _ => Err(forbidden("That takes a Legend’s own link.")),
    }
}

/// Stands for a battle's score as it is now. It is made from nothing hidden, and counts nothing.
pub fn revision(state: &State, battle: &Id) -> String {
    let scored = state.battles.by_id.get(battle);
    let scored = scored.map(|it| {
        let log: Vec<_> = state.battles.logs.of(it).values().collect();
        let taken: Vec<_> = it.secondaries().map(|it| &it.id).collect();
        json!([it.plan.armies, taken, it.round, log, it.end, it.totals]).to_string()
    });
    let mut hasher = DefaultHasher::new();
    scored.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A roll stands once made, so a correction that leaves a die out does not roll it again.
fn keep_dice(state: &State, battle: &Id, entry: &Id, to: &mut Facts) -> Option<()> {
    let battle = state.battles.by_id.get(battle)?;
    let old = &state.battles.logs.of(battle).get(entry)?.facts;
    let name = old
        .get("event")
        .filter(|name| to.get("event") == Some(name))?;
    let event = battle
        .plan
        .mission
        .as_ref()?
        .event
        .iter()
        .find(|it| *name == it.name)?;
    for die in event.field.iter().filter(|field| field.rolled) {
        if let Some(face) = old.get(&die.name) {
            to.entry(die.name.clone()).or_insert_with(|| face.clone());
        }
    }
    Some(())
}
