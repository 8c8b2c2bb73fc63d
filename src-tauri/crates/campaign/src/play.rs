//! Playing a command in memory: the one place where deciding and the views meet.

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

use crate::{
    Campaign, Command, Played, Proposal,
    journal::Entry,
    kernel::{Code, Error, Id, Result},
    players,
    record::{AnyEvent, FORMAT, Record},
    turn::Turn,
    undo,
};

impl Campaign {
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

    /// The entries that a command would write. Nothing is changed.
    pub fn preview(
        &mut self,
        command: Command,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<Vec<Entry>> {
        let (record, _) = self.decide(command, now, rng)?;
        let applied = self.history.state.apply_record(&record);
        let told = applied.map(|()| self.teller(self.monitor_sight()).all([&record].into_iter()));
        self.history.state.revert(record.sequence);
        Ok(told.unwrap_or_default())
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
            Command::Redo {} => (vec![undo::Event::Redid.into()], Played::default()),
            command => Turn::run(&mut self.history, rng, |turn| command.decide(turn))?,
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
        let proposed = players::decide::propose(&self.history.state, legend, proposal, rng)?;
        Ok(self.record(vec![proposed.into()], now))
    }

    fn undo(&self, reveal: bool) -> Result<AnyEvent> {
        let last = self
            .history
            .done
            .last()
            .ok_or_else(|| Error::not_allowed("There is nothing to undo."))?;
        match undo::view::revealed_by_undoing(self, last).as_slice() {
            revealed if reveal || revealed.is_empty() => Ok(undo::Event::Undid.into()),
            revealed => Err(Error::new(
                Code::WouldReveal,
                format!(
                    "This undo would show players {}. Confirm it with \"reveal\": true.",
                    revealed.join(" and ")
                ),
            )),
        }
    }

    fn record(&self, events: Vec<AnyEvent>, now: Timestamp) -> Record {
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
