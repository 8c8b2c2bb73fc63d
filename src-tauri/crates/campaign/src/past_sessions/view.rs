//! Every game session in its order, and past ones' entries in their place.

use std::collections::HashMap;

use jiff::{civil::Date, tz::TimeZone};

use super::{SessionKey, Slot, apply::Past, in_order};
use crate::{
    Campaign,
    history::{between, event_at},
    journal::{Entry, Facts, Teller},
    kernel::{Code, Error, Position, Result},
    story::view::{SessionView, played},
};

impl Campaign {
    /// Oldest first.
    pub fn sessions(&self) -> Vec<SessionView> {
        sessions(&self.teller(self.monitor_sight()))
    }

    /// The Monitor's entries of one game session.
    pub fn session_journal(&self, number: u32) -> Result<Vec<Entry>> {
        let (state, done) = (&self.history.state, &self.history.done);
        let session = in_order(state, done)
            .into_iter()
            .find(|it| it.dating.number == number);
        let missing = || {
            Error::new(
                Code::NotFound,
                format!("There is no game session {number}."),
            )
        };
        let records: Vec<_> = match session.ok_or_else(missing)?.key {
            SessionKey::Played(key) => {
                let session = &state.story.sessions[&key];
                between(
                    done,
                    session.started.0..=session.ended.map_or(u32::MAX, |at| at.0),
                )
                .iter()
                .collect()
            }
            SessionKey::Past(id) => {
                let mut records: Vec<_> = entries_of(&state.past_sessions.past[&id])
                    .map(|at| at.0)
                    .collect();
                records.dedup();
                records
                    .into_iter()
                    .flat_map(|at| between(done, at..=at))
                    .collect()
            }
        };
        let mut entries = self.teller(self.monitor_sight()).all(records.into_iter());
        // One record can end a game session and start the next, or add several past ones.
        entries.retain(|entry| entry.session == Some(number));
        Ok(entries)
    }
}

/// Oldest first. Players know of a past one only if they read something of it.
pub(crate) fn sessions(teller: &Teller) -> Vec<SessionView> {
    let slots = in_order(teller.sight.state, teller.done).into_iter();
    slots.filter_map(|slot| seen(teller, &slot)).collect()
}

/// The running game session, or else the last.
pub(crate) fn latest(teller: &Teller) -> Option<SessionView> {
    let state = teller.sight.state;
    match state.story.sessions.last() {
        Some((key, _)) => played(state, *key),
        None => in_order(state, teller.done)
            .iter()
            .rev()
            .find_map(|slot| seen(teller, slot)),
    }
}

fn seen(teller: &Teller, slot: &Slot) -> Option<SessionView> {
    let state = teller.sight.state;
    let session = match &slot.key {
        SessionKey::Played(key) => return played(state, *key),
        SessionKey::Past(id) => state.past_sessions.past.get(id)?,
    };
    let is_read = |at| {
        event_at(teller.done, at)
            .is_some_and(|(record, event)| teller.facts(record, at, event).is_some())
    };
    entries_of(session).any(is_read).then(|| SessionView {
        number: slot.dating.number,
        title: if is_read(session.heading) {
            session.title.to_string()
        } else {
            String::new()
        },
        running: false,
        date: slot.dating.date,
        past: true,
    })
}

fn entries_of(session: &Past) -> impl Iterator<Item = Position> {
    [session.heading]
        .into_iter()
        .chain(session.notes.iter().copied())
}

pub(crate) fn is_past(entry: &Entry) -> bool {
    matches!(entry.facts, Facts::PastSessions(_))
}

/// Moves past game sessions' entries from where they were typed to where they belong by date.
pub(crate) fn by_date(teller: &Teller, entries: Vec<Entry>) -> Vec<Entry> {
    let state = teller.sight.state;
    if state.past_sessions.past.is_empty() {
        return entries;
    }
    let order = in_order(state, teller.done).into_iter().enumerate();
    let order: HashMap<_, _> = order
        .map(|(index, it)| (it.dating.number, (index, it.day)))
        .collect();
    let place = |entry: &Entry| order.get(&entry.session?).copied();
    let (mut past, played): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_past);
    past.sort_by_key(place);
    let mut past = past.into_iter().peekable();
    let mut all = Vec::new();
    for entry in played {
        let goes_first = |it: &Entry| match (place(it), place(&entry)) {
            (Some((index, _)), Some((own, _))) => index < own,
            (Some((_, day)), None) => day <= day_of(&entry),
            (None, _) => true,
        };
        all.extend(std::iter::from_fn(|| past.next_if(goes_first)));
        all.push(entry);
    }
    all.extend(past);
    all
}

fn day_of(entry: &Entry) -> Date {
    TimeZone::UTC.to_datetime(entry.time).date()
}
