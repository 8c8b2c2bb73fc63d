//! The log, the rounds and the facts at the end. After each change the whole battle must still score.

use std::sync::Arc;

use battles::{Facts, Side};
use rand::Rng;
use serde_json::Value;

use crate::{
    battles::{Totals, Wargame, apply::Battle, event::LoggedEntry},
    kernel::{Code, Error, Id, Result, check, limits},
    turn::Turn,
};

pub fn unapplied<'a>(turn: &'a Turn, id: &Id) -> Result<&'a Battle> {
    let battle = turn.state.battles.battle(id)?;
    match battle.result {
        Some(_) => Err(Error::not_allowed(
            "That battle's result has been applied, so it cannot change.",
        )),
        None => Ok(battle),
    }
}

pub fn under_way<'a>(turn: &'a Turn, id: &Id) -> Result<&'a Battle> {
    let battle = unapplied(turn, id)?;
    battle
        .begun
        .map(|_| battle)
        .ok_or_else(|| Error::not_allowed("That battle is still a draft."))
}

fn being_scored<'a>(turn: &'a Turn, id: &Id) -> Result<&'a Battle> {
    let battle = under_way(turn, id)?;
    battle.mission()?;
    match battle.totals {
        Some(_) => Err(Error::not_allowed(
            "That battle is scored by its totals. Resume it to use the log.",
        )),
        None => Ok(battle),
    }
}

pub fn must_score(turn: &Turn, id: &Id) -> Result<()> {
    let battle = turn.state.battles.battle(id)?;
    if let Some(mission) = &battle.plan.mission {
        battles::review(mission, &battle.sheet())?;
    }
    Ok(())
}

pub fn log_battle(turn: &mut Turn, battle: Id, id: Option<Id>, facts: Facts) -> Result<()> {
    let it = being_scored(turn, &battle)?;
    check::room("entries in a battle", it.log.len(), limits::BATTLE_ENTRIES)?;
    let (round, log) = (it.round, it.log.clone());
    let id = turn.new_id(id, |_, id| log.iter().any(|entry| entry.id == *id))?;
    write_entry(turn, battle, id, round, facts)
}

pub fn correct_battle_entry(turn: &mut Turn, battle: Id, entry: Id, facts: Facts) -> Result<()> {
    let round = entry_of(turn, &battle, &entry)?.round;
    write_entry(turn, battle, entry, round, facts)
}

pub fn remove_battle_entry(turn: &mut Turn, battle: Id, entry: Id) -> Result<()> {
    entry_of(turn, &battle, &entry)?;
    turn.emit(Wargame::Struck {
        battle: battle.clone(),
        entry,
    })?;
    must_score(turn, &battle)
}

fn entry_of<'a>(turn: &'a Turn, battle: &Id, entry: &Id) -> Result<&'a Arc<LoggedEntry>> {
    let found = being_scored(turn, battle)?
        .log
        .iter()
        .find(|it| it.id == *entry);
    found.ok_or_else(|| Error::not_found("battle entry", entry))
}

fn write_entry(turn: &mut Turn, battle: Id, id: Id, round: u32, mut facts: Facts) -> Result<()> {
    let it = being_scored(turn, &battle)?.clone();
    let round = match facts.remove("round") {
        None => round,
        Some(given) => {
            let reached = given
                .as_u64()
                .filter(|round| (1..=u64::from(it.round)).contains(round));
            reached
                .ok_or_else(|| Error::invalid(format!("The round must be 1 to {}.", it.round)))?
                as u32
        }
    };
    let event = it
        .mission()?
        .event
        .iter()
        .find(|event| facts.get("event").is_some_and(|name| *name == event.name));
    for die in event
        .iter()
        .flat_map(|event| &event.field)
        .filter(|field| field.rolled)
    {
        let (lowest, highest) = die.range();
        match facts.get(&die.name).map(Value::as_i64) {
            None if lowest <= highest => drop(facts.insert(
                die.name.clone(),
                turn.rng.gen_range(lowest..=highest).into(),
            )),
            Some(Some(face)) if !(lowest..=highest).contains(&face) => {
                return Err(Error::new(
                    Code::ImpossibleRoll,
                    format!("The {} cannot show {face}.", die.label),
                ));
            }
            _ => {}
        }
    }
    let entry = Arc::new(LoggedEntry { id, round, facts });
    turn.emit(Wargame::Logged {
        battle: battle.clone(),
        entry,
    })?;
    must_score(turn, &battle)
}

pub fn set_round(turn: &mut Turn, battle: Id, round: Option<i32>) -> Result<()> {
    let it = being_scored(turn, &battle)?;
    let latest = it.log.iter().map(|entry| entry.round).max().unwrap_or(1);
    let round = check::number(
        "The round",
        round.unwrap_or(it.round as i32 + 1),
        latest as i32,
        it.plan.rounds as i32,
    )?;
    if round == it.round {
        return Ok(());
    }
    turn.emit(Wargame::RoundSet { battle, round })
}

pub fn end_battle(turn: &mut Turn, battle: Id, facts: Option<Facts>) -> Result<()> {
    let it = being_scored(turn, &battle)?;
    if battles::review(it.mission()?, &it.sheet())?.outright {
        return Err(Error::not_allowed(
            "That battle was won outright. Apply its result.",
        ));
    }
    turn.emit(Wargame::EndSet {
        battle: battle.clone(),
        facts: Some(Arc::new(facts.unwrap_or_default())),
    })?;
    must_score(turn, &battle)
}

pub fn set_battle_fact(
    turn: &mut Turn,
    battle: Id,
    side: Option<Side>,
    name: String,
    value: Option<Value>,
) -> Result<()> {
    let it = being_scored(turn, &battle)?;
    let facts = battles::answer(it.mission()?, &it.sheet(), side, &name, value)?;
    end_battle(turn, battle, Some(facts))
}

pub fn resume_battle(turn: &mut Turn, battle: Id) -> Result<()> {
    let it = under_way(turn, &battle)?;
    match (it.totals, &it.end) {
        (Some(_), _) => turn.emit(Wargame::TotalsSet {
            battle,
            totals: None,
        }),
        (None, Some(_)) => turn.emit(Wargame::EndSet {
            battle,
            facts: None,
        }),
        (None, None) => Err(Error::not_allowed("That battle has not been ended.")),
    }
}

pub fn enter_totals(turn: &mut Turn, battle: Id, totals: Totals) -> Result<()> {
    let plan = &under_way(turn, &battle)?.plan;
    if let (None, Some(decider)) = (totals.winner, totals.beyond_vp(plan)) {
        return Err(Error::invalid(format!(
            "With these totals, {} is decided by {decider}. Name the winner, or a draw.",
            plan.mission_name
        )));
    }
    for vp in [totals.a, totals.b] {
        check::number::<i32>("A side's VP", vp, -limits::VP, limits::VP)?;
    }
    if totals.outright == Some(true) && totals.winner().side().is_none() {
        return Err(Error::invalid("A draw cannot be won outright."));
    }
    turn.emit(Wargame::TotalsSet {
        battle,
        totals: Some(totals),
    })
}
