//! The records that stand, those that were undone, and the state that they add up to.

mod search_cache;

use std::ops::RangeInclusive;

use jiff::Timestamp;
use search_cache::SearchCache;
pub(crate) use search_cache::Volume;

use crate::{
    house_rules,
    kernel::{Error, Position, Result},
    players,
    record::{AnyEvent, Record},
    state::State,
    undo,
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct History {
    pub state: State,
    pub search_cache: SearchCache,
    /// In the order of their sequence. The founding record is not among them.
    pub done: Vec<Record>,
    /// The next to be redone is last.
    pub undone: Vec<Record>,
    /// The times of undone records that can no longer be redone.
    pub abandoned: Vec<Timestamp>,
    /// The sequence and time of the latest record of any kind.
    pub sequence: u32,
    pub time: Timestamp,
}

/// A record that is being tried out. If it is an undo, this holds what it took back.
pub(crate) struct Tried(Option<Record>);

impl History {
    /// The one way in for a record, whether it is new or replayed.
    pub fn apply(&mut self, record: Record) -> Result<()> {
        let (sequence, time) = (record.sequence, record.time);
        let expected = self.sequence + 1;
        if sequence != expected {
            return Err(Error::damaged(format!("record {expected} is missing")));
        }
        let by = record.by.clone();
        self.take(record).ok_or_else(|| {
            Error::damaged(format!("record {sequence} does not fit the ones before it"))
        })?;
        if let Some(by) = by {
            self.state.players.remember(&by, time);
        }
        (self.sequence, self.time) = (sequence, time);
        Ok(())
    }

    fn take(&mut self, record: Record) -> Option<()> {
        match (&*record.events, record.sequence) {
            ([AnyEvent::HouseRules(house_rules::Event::Founded(_))], 1) => {
                self.state.apply_record(&record)?
            }
            (_, 1) | ([], _) => return None,
            ([AnyEvent::Undo(undo::Event::Undid)], _) => {
                let last = self.take_last()?;
                self.undone.push(last);
            }
            ([AnyEvent::Undo(undo::Event::Redid)], _) => {
                let next = self.undone.pop()?;
                self.play(next)?;
            }
            ([AnyEvent::Players(players::Event::Proposed(proposed))], _) => {
                self.state.players.receive(proposed)
            }
            _ => {
                self.play(record)?;
                self.abandoned
                    .extend(self.undone.drain(..).map(|it| it.time));
            }
        }
        Some(())
    }

    /// Lets a command's record stand until [`Self::put_back`], with the rest of the history as it is.
    pub fn try_out(&mut self, record: Record) -> Option<Tried> {
        match record.step() {
            Some(undo::Event::Undid) => return self.take_last().map(|last| Tried(Some(last))),
            Some(undo::Event::Redid) => self.play(self.undone.last()?.clone())?,
            None => self.play(record)?,
        }
        Some(Tried(None))
    }

    pub fn put_back(&mut self, Tried(undone): Tried) {
        match undone {
            Some(record) => drop(self.play(record)),
            None => drop(self.take_last()),
        }
    }

    fn take_last(&mut self) -> Option<Record> {
        let last = self.done.pop()?;
        self.state.revert(last.sequence);
        Some(last)
    }

    fn play(&mut self, record: Record) -> Option<()> {
        self.state.apply_record(&record)?;
        self.done.push(record);
        Some(())
    }
}

/// The records that stand within a range of sequences.
pub(crate) fn between(done: &[Record], sequences: RangeInclusive<u32>) -> &[Record] {
    let start = done.partition_point(|record| record.sequence < *sequences.start());
    let end = done.partition_point(|record| record.sequence <= *sequences.end());
    done.get(start..end).unwrap_or_default()
}

pub(crate) fn event_at(done: &[Record], at: Position) -> Option<(&Record, &AnyEvent)> {
    let record = between(done, at.0..=at.0).first()?;
    Some((record, record.events.get(at.1 as usize)?))
}
