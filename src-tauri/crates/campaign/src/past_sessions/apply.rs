//! The past game sessions, and the order of all game sessions.

use jiff::{civil::Date, tz::TimeZone};

use super::{Event, PastSessions, SessionKey, event::Dating};
use crate::{
    history::event_at,
    kernel::{Id, Position, Revert, Text, UndoMap},
    record::{AnyEvent, Record},
    state::{State, Subject},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PastSessionsState {
    pub past: UndoMap<Id, Past>,
    /// The game sessions played here that have been given another number or date.
    pub played: UndoMap<u32, Dating>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Past {
    pub title: Text,
    pub dating: Dating,
    pub heading: Position,
    pub notes: Vec<Position>,
}

impl Revert for PastSessionsState {
    fn revert(&mut self, record: u32) {
        let Self { past, played } = self;
        past.revert(record);
        played.revert(record);
    }
}

impl Subject for PastSessions {
    type Event = Event;
    type State = PastSessionsState;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        let (record, PastSessionsState { past, played }) = (at.0, &mut state.past_sessions);
        match event {
            Event::PastSessionAdded {
                session,
                title,
                dating,
                ..
            } => {
                let added = Past {
                    title: title.clone(),
                    dating: *dating,
                    heading: at,
                    notes: Vec::new(),
                };
                past.put(record, session.clone(), added);
            }
            Event::PastNoted { session, .. } => past.edit(record, session)?.notes.push(at),
            Event::PastSessionRetitled { session, title } => {
                past.edit(record, session)?.title = title.clone()
            }
            Event::PastSessionRemoved { session } => past.remove(record, session)?,
            Event::SessionDated {
                session: SessionKey::Past(id),
                dating,
            } => past.edit(record, id)?.dating = *dating,
            Event::SessionDated {
                session: SessionKey::Played(key),
                dating,
            } => {
                state.story.sessions.get(key)?;
                played.put(record, *key, *dating);
            }
        }
        Some(())
    }
}

impl State {
    /// The number and date that the Monitor has given the `key`th game session played here.
    pub fn dating(&self, key: u32) -> Dating {
        let given = self.past_sessions.played.get(&key).copied();
        given.unwrap_or(Dating {
            number: key,
            date: None,
        })
    }
}

/// The number of the game session that an event belongs to.
pub(crate) fn number_at(state: &State, at: Position, event: &AnyEvent) -> Option<u32> {
    match event {
        AnyEvent::PastSessions(event) => Some(
            state
                .past_sessions
                .past
                .get(event.filed_under()?)?
                .dating
                .number,
        ),
        _ => Some(state.dating(state.story.session_at(at)?).number),
    }
}

/// A game session in the order of them all.
#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub key: SessionKey,
    pub dating: Dating,
    /// The day that it is ordered by. One with no date follows the number before its own.
    pub day: Date,
}

impl Slot {
    pub fn rank(&self) -> (Date, u32) {
        (self.day, self.dating.number)
    }
}

/// Those played here keep the order of play, and past ones go among them by date.
pub(crate) fn in_order(state: &State, done: &[Record]) -> Vec<Slot> {
    let played = state.story.sessions.iter().map(|(key, session)| {
        let dating = state.dating(*key);
        let started = event_at(done, session.started)
            .map(|(record, _)| TimeZone::UTC.to_datetime(record.time).date());
        let day = dating.date.or(started).unwrap_or(Date::MAX);
        Slot {
            key: SessionKey::Played(*key),
            dating,
            day,
        }
    });
    let played: Vec<_> = played.collect();
    let mut past: Vec<_> = state.past_sessions.past.iter().collect();
    past.sort_by_key(|(_, it)| it.dating.number);
    let mut day = Date::MIN;
    let past = past.into_iter().map(|(id, it)| {
        day = it.dating.date.unwrap_or(day);
        Slot {
            key: SessionKey::Past(id.clone()),
            dating: it.dating,
            day,
        }
    });
    let mut past: Vec<_> = past.collect();
    past.sort_by_key(Slot::rank);
    let mut past = past.into_iter().peekable();
    let mut all = Vec::new();
    for session in played {
        all.extend(std::iter::from_fn(|| {
            past.next_if(|it| it.rank() <= session.rank())
        }));
        all.push(session);
    }
    all.extend(past);
    all
}
