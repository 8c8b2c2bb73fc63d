//! Every game session in its order, and past ones' entries in their place.

use std::collections::HashMap;

use jiff::{civil::Date, tz::TimeZone};
use serde::Serialize;
use ts_rs::TS;

use super::{SessionKey, Slot, apply::Past, in_order};
use crate::{
    Campaign,
    history::{between, event_at},
    journal::{Entry, Facts, Teller},
    kernel::{Audience, Code, Error, Position, Result},
    story::view::{SessionView, played},
};

/// The past game sessions that an audience knows of.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PastSessionsView {
    /// Oldest first.
    pub sessions: Vec<SessionView>,
    /// Those of the one that was asked for. A hidden one has none, like one that does not exist.
    pub notes: Vec<Entry>,
}

impl Campaign {
    pub fn past_sessions(
        &self,
        audience: &Audience,
        opened: Option<u32>,
    ) -> Result<PastSessionsView> {
        let teller = self.teller(self.sight(audience)?);
        let mut past = teller.sight.state.past_sessions.past.values();
        let opened = past.find(|it| Some(it.dating.number) == opened);
        let mut notes = opened.map_or_else(Vec::new, |it| told(&teller, it));
        notes.retain(|entry| entry.note.is_some());
        let mut sessions = sessions(&teller);
        sessions.retain(|it| it.past);
        Ok(PastSessionsView { sessions, notes })
    }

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
        let teller = self.teller(self.monitor_sight());
        Ok(match session.ok_or_else(missing)?.key {
            SessionKey::Played(key) => {
                let session = &state.story.sessions[&key];
                let records = session.started.0..=session.ended.map_or(u32::MAX, |at| at.0);
                within(number, teller.all(between(done, records).iter()))
            }
            SessionKey::Past(id) => told(&teller, &state.past_sessions.past[&id]),
        })
    }
}

fn told(teller: &Teller, session: &Past) -> Vec<Entry> {
    let mut records: Vec<_> = entries_of(session).map(|at| at.0).collect();
    records.dedup();
    let records = records
        .into_iter()
        .flat_map(|at| between(teller.done, at..=at));
    within(session.dating.number, teller.all(records))
}

/// One record can end a game session and start the next, or add several past ones.
fn within(number: u32, mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.retain(|entry| entry.session == Some(number));
    entries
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
    let is_read = |teller: &Teller, at| {
        event_at(teller.done, at)
            .is_some_and(|(record, event)| teller.facts(record, at, event).is_some())
    };
    let is_known = |teller| entries_of(session).any(|at| is_read(&teller, at));
    is_known(*teller).then(|| SessionView {
        number: slot.dating.number,
        secret: teller.sight.is_monitor() && !is_known(teller.aloud()),
        title: if is_read(teller, session.heading) {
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
