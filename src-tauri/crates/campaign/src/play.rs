//! Playing a command in memory: the one place where deciding and the views meet.

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

use crate::{
    Campaign, Command, Played, Proposal,
    journal::Entry,
    kernel::{Audience, Code, Error, Id, Result},
    players,
    record::{AnyEvent, FORMAT, Record},
    turn::Turn,
    undo,
    view::showing::{self, Foreseen, Showing, Way},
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
        if record.step().is_some() {
            return Ok(Vec::new());
        }
        self.as_if(record, |after| {
            let written = after.history.done.last().into_iter();
            after.teller(after.monitor_sight()).all(written)
        })
    }

    /// What a command would let players see that is hidden from them now. Nothing is changed.
    pub fn would_show(
        &mut self,
        command: Command,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<Vec<Showing>> {
        let (record, _) = self.decide(unguarded(command), now, rng)?;
        self.shown_by(record)
    }

    /// What an audience would get from a command that it does not get now. Nothing is changed.
    pub fn foresee(
        &mut self,
        command: Command,
        audience: &Audience,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<Foreseen> {
        let before = self.chronicle(audience)?;
        let (record, _) = self.decide(unguarded(command), now, rng)?;
        let after = self.as_if(record, |after| after.chronicle(audience))??;
        Ok(Foreseen::between(before, after))
    }

    /// As [`Self::decide`], but refuses whatever would show players something hidden.
    pub(crate) fn decide_guarded(
        &mut self,
        command: Command,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<(Record, Played)> {
        let (record, played) = self.decide(unguarded(command), now, rng)?;
        match self.shown_by(record.clone())?.as_slice() {
            [] => Ok((record, played)),
            shown => Err(Error::new(
                Code::WouldReveal,
                format!("This would show players {}.", showing::listed(shown)),
            )),
        }
    }

    fn shown_by(&mut self, record: Record) -> Result<Vec<Showing>> {
        let last = |it: &Self, way| {
            it.history
                .done
                .last()
                .map(|last| showing::shown_by(it, last, way))
                .unwrap_or_default()
        };
        match record.step() {
            Some(undo::Event::Undid) => Ok(last(self, Way::Undone)),
            Some(undo::Event::Redid) => self.as_if(record, |after| last(after, Way::Redone)),
            None => self.as_if(record, |after| last(after, Way::Played)),
        }
    }

    /// Looks at the campaign as a record would leave it, and then puts it back.
    fn as_if<T>(&mut self, record: Record, look: impl FnOnce(&Self) -> T) -> Result<T> {
        let tried = self
            .history
            .try_out(record)
            .ok_or_else(|| Error::invalid("That does not fit the campaign as it stands."))?;
        let seen = look(self);
        self.history.put_back(tried);
        Ok(seen)
    }

    /// Works out a command's record, and leaves the state as it was.
    pub(crate) fn decide(
        &mut self,
        command: Command,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<(Record, Played)> {
        let (events, played) = match command {
            Command::Undo {
                step: Some(step), ..
            } if self
                .history
                .done
                .last()
                .is_some_and(|it| it.sequence != step) =>
            {
                let message = "Something else happened just before that, so nothing was undone.";
                return Err(Error::new(Code::Stale, message));
            }
            Command::Undo { reveal, .. } => {
                (vec![self.undo(reveal == Some(true))?], Played::default())
            }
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
        match showing::shown_by(self, last, Way::Undone).as_slice() {
            revealed if reveal || revealed.is_empty() => Ok(undo::Event::Undid.into()),
            revealed => Err(Error::new(
                Code::WouldReveal,
                format!(
                    "This undo would show players {}. Confirm it with \"reveal\": true.",
                    showing::listed(revealed)
                ),
            )),
        }
    }

    pub(crate) fn record(&self, events: Vec<AnyEvent>, now: Timestamp) -> Record {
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
            by: None,
        }
    }
}

/// These have a guard of their own, which must not stop a look at what they would show.
fn unguarded(command: Command) -> Command {
    match command {
        Command::Undo { step, .. } => Command::Undo {
            reveal: Some(true),
            step,
        },
        Command::ShowOnTable {
            entry,
            draft,
            page,
            picture,
            ..
        } => Command::ShowOnTable {
            entry,
            draft,
            page,
            picture,
            reveal: Some(true),
        },
        other => other,
    }
}
