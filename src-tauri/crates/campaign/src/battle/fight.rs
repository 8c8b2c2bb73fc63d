//! The log, the rounds and the facts at the end. After each change the whole battle must still score.

use std::sync::Arc;

use battles::{Facts, Side};
use rand::Rng;
use serde_json::Value;

use super::{Totals, Wargame, event::Happening, state::Battle};
use crate::{
    Code, Error, Id, Result,
    decide::{Turn, check},
    limits,
};

impl Turn<'_> {
    pub(super) fn unapplied(&self, id: &Id) -> Result<&Battle> {
        let battle = self.state.wargames.battle(id)?;
        match battle.result {
            Some(_) => Err(Error::not_allowed(
                "That battle's result has been applied, so it cannot change.",
            )),
            None => Ok(battle),
        }
    }

    pub(super) fn under_way(&self, id: &Id) -> Result<&Battle> {
        let battle = self.unapplied(id)?;
        battle
            .begun
            .map(|_| battle)
            .ok_or_else(|| Error::not_allowed("That battle is still a draft."))
    }

    fn being_scored(&self, id: &Id) -> Result<&Battle> {
        let battle = self.under_way(id)?;
        battle.mission()?;
        match battle.totals {
            Some(_) => Err(Error::not_allowed(
                "That battle is scored by its totals. Resume it to use the log.",
            )),
            None => Ok(battle),
        }
    }

    pub(super) fn must_score(&self, id: &Id) -> Result<()> {
        let battle = self.state.wargames.battle(id)?;
        if let Some(mission) = &battle.plan.mission {
            battles::review(mission, &battle.sheet())?;
        }
        Ok(())
    }

    pub fn log_battle(&mut self, battle: Id, id: Option<Id>, facts: Facts) -> Result<()> {
        let it = self.being_scored(&battle)?;
        check::room("entries in a battle", it.log.len(), limits::BATTLE_ENTRIES)?;
        let (round, log) = (it.round, it.log.clone());
        let id = self.new_id(id, |_, id| log.iter().any(|entry| entry.id == *id))?;
        self.write_entry(battle, id, round, facts)
    }

    pub fn correct_battle_entry(&mut self, battle: Id, entry: Id, facts: Facts) -> Result<()> {
        let round = self.entry_of(&battle, &entry)?.round;
        self.write_entry(battle, entry, round, facts)
    }

    pub fn remove_battle_entry(&mut self, battle: Id, entry: Id) -> Result<()> {
        self.entry_of(&battle, &entry)?;
        self.record(Wargame::Struck {
            battle: battle.clone(),
            entry,
        })?;
        self.must_score(&battle)
    }

    fn entry_of(&self, battle: &Id, entry: &Id) -> Result<&Arc<Happening>> {
        let found = self
            .being_scored(battle)?
            .log
            .iter()
            .find(|it| it.id == *entry);
        found.ok_or_else(|| Error::not_found("battle entry", entry))
    }

    fn write_entry(&mut self, battle: Id, id: Id, round: u32, mut facts: Facts) -> Result<()> {
        let it = self.being_scored(&battle)?.clone();
        let round = match facts.remove("round") {
            None => round,
            Some(given) => {
                let reached = given
                    .as_u64()
                    .filter(|round| (1..=u64::from(it.round)).contains(round));
                reached.ok_or_else(|| {
                    Error::invalid(format!("The round must be 1 to {}.", it.round))
                })? as u32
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
                    self.rng.gen_range(lowest..=highest).into(),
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
        let entry = Arc::new(Happening { id, round, facts });
        self.record(Wargame::Logged {
            battle: battle.clone(),
            entry,
        })?;
        self.must_score(&battle)
    }

    pub fn set_round(&mut self, battle: Id, round: Option<i32>) -> Result<()> {
        let it = self.being_scored(&battle)?;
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
        self.record(Wargame::RoundSet { battle, round })
    }

    pub fn end_battle(&mut self, battle: Id, facts: Facts) -> Result<()> {
        let it = self.being_scored(&battle)?;
        if battles::review(it.mission()?, &it.sheet())?.outright {
            return Err(Error::not_allowed(
                "That battle was won outright. Apply its result.",
            ));
        }
        self.record(Wargame::EndSet {
            battle: battle.clone(),
            facts: Some(Arc::new(facts)),
        })?;
        self.must_score(&battle)
    }

    pub fn set_battle_fact(
        &mut self,
        battle: Id,
        side: Option<Side>,
        name: &str,
        value: Option<Value>,
    ) -> Result<()> {
        let it = self.being_scored(&battle)?;
        let facts = battles::answer(it.mission()?, &it.sheet(), side, name, value)?;
        self.end_battle(battle, facts)
    }

    pub fn resume_battle(&mut self, battle: Id) -> Result<()> {
        let it = self.under_way(&battle)?;
        match (it.totals, &it.end) {
            (Some(_), _) => self.record(Wargame::TotalsSet {
                battle,
                totals: None,
            }),
            (None, Some(_)) => self.record(Wargame::EndSet {
                battle,
                facts: None,
            }),
            (None, None) => Err(Error::not_allowed("That battle has not been ended.")),
        }
    }

    pub fn enter_totals(&mut self, battle: Id, totals: Totals) -> Result<()> {
        let plan = &self.under_way(&battle)?.plan;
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
        self.record(Wargame::TotalsSet {
            battle,
            totals: Some(totals),
        })
    }
}
