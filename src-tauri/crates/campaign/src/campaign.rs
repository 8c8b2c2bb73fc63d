//! A campaign in memory: it decides commands and applies records, and knows no disk or clock.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;
use rules::{Outcome, RuleSet};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Code, Command, Error, Id, Proposal, Result,
    decide::{self, Turn},
    event::{Event, FORMAT, Record},
    history::History,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Campaign {
    pub(crate) name: String,
    pub(crate) history: History,
}

/// The answer to a command that was stored.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Played {
    /// After a test.
    pub outcome: Option<Outcome>,
    /// Of what the command made.
    pub id: Option<Id>,
}

impl Campaign {
    /// An empty campaign that is kept nowhere. [`crate::Shelf`] makes the kept ones.
    pub fn new(name: &str, now: Timestamp) -> Self {
        let mut history = History::default();
        history
            .apply(founding(now))
            .expect("the founding record fits an empty history");
        Self {
            name: name.to_owned(),
            history,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rules(&self) -> &RuleSet {
        self.history.state.rules()
    }

    /// Plays a command in memory alone. [`crate::Live::play`] also stores it.
    pub fn play(&mut self, command: Command, now: Timestamp, rng: &mut StdRng) -> Result<Played> {
        let (record, played) = self.decide(command, now, rng)?;
        self.history.apply(record)?;
        Ok(played)
    }

    /// Takes a player's proposal in memory alone. [`crate::Live::propose`] also stores it.
    pub fn propose(
        &mut self,
        legend: &Id,
        proposal: Proposal,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<()> {
        let record = self.decide_proposal(legend, proposal, now, rng)?;
        self.history.apply(record)
    }

    /// Works out a command's record, and leaves the state as it was.
    pub(crate) fn decide(
        &mut self,
        command: Command,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<(Record, Played)> {
        let (events, played) = match command {
            Command::Undo { reveal } => (vec![self.undo(reveal == Some(true))?], Played::default()),
            Command::Redo {} if self.history.undone.is_empty() => {
                return Err(Error::not_allowed("There is nothing to redo."));
            }
            Command::Redo {} => (vec![Event::Redid], Played::default()),
            command => Turn::run(&mut self.history, command, rng)?,
        };
        Ok((self.record(events, now), played))
    }

    pub(crate) fn decide_proposal(
        &self,
        legend: &Id,
        proposal: Proposal,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<Record> {
        let request = decide::request(&self.history.state, legend, proposal, rng)?;
        Ok(self.record(vec![Event::Proposed(Arc::new(request))], now))
    }

    fn undo(&self, reveal: bool) -> Result<Event> {
        let last = self
            .history
            .done
            .last()
            .ok_or_else(|| Error::not_allowed("There is nothing to undo."))?;
        match self.revealed_by_undoing(last).as_slice() {
            revealed if reveal || revealed.is_empty() => Ok(Event::Undid),
            revealed => Err(Error::new(
                Code::WouldReveal,
                format!(
                    "This undo would show players {}. Confirm it with \"reveal\": true.",
                    revealed.join(" and ")
                ),
            )),
        }
    }

    fn record(&self, events: Vec<Event>, now: Timestamp) -> Record {
        // Players' entries are known by their time, so a coarse clock must not repeat one.
        let stalled = (0..1_000_000).contains(&self.history.time.duration_since(now).as_micros());
        let next = self
            .history
            .time
            .checked_add(SignedDuration::from_micros(1));
        let time = next.ok().filter(|_| stalled).unwrap_or(now);
        Record {
            version: FORMAT,
            sequence: self.history.sequence + 1,
            time,
            events: events.into(),
        }
    }
}

/// A campaign keeps its own copy of the rules, so that later defaults never change it.
pub(crate) fn founding(time: Timestamp) -> Record {
    Record {
        version: FORMAT,
        sequence: 1,
        time,
        events: [Event::Founded(Arc::default())].into(),
    }
}
