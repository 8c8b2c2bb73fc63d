//! Adding past game sessions, and keeping every number its own.

use std::{cell::LazyCell, collections::HashSet};

use jiff::civil::Date;

use super::{Event, PastSession, PastSessions, SessionKey, Slot, event::Dating, in_order};
use crate::{
    history::event_at,
    kernel::{At, Audience, Code, Error, Id, Result, Text, Visibility, check, limits},
    record::{AnyEvent, Piece, Writing},
    sight::Sight,
    state::State,
    story::{self, decide::session_title},
    turn::{Decide, Turn},
    writing::links,
};

impl Decide for PastSessions {
    /// A new game session follows the highest number so far.
    fn follow_up(turn: &mut Turn) -> Result<()> {
        let started = turn.events().iter().find_map(|event| match event {
            AnyEvent::Story(story::Event::SessionStarted { number, .. }) => Some(*number),
            _ => None,
        });
        let sessions = &turn.state.past_sessions;
        let is_renumbered = !sessions.past.is_empty() || !sessions.played.is_empty();
        let Some(key) = started.filter(|_| is_renumbered) else {
            return Ok(());
        };
        let past = turn
            .state
            .past_sessions
            .past
            .values()
            .map(|it| it.dating.number);
        let played = (1..key).map(|key| turn.state.dating(key).number);
        match past.chain(played).max().map_or(1, |highest| highest + 1) {
            number if number == key => Ok(()),
            number => date(turn, SessionKey::Played(key), Dating { number, date: None }),
        }
    }
}

pub fn add(turn: &mut Turn, new: PastSession) -> Result<()> {
    let title = session_title(&new.title.unwrap_or_default()).at("title")?;
    let (number, day) = (
        new.number.map(number).transpose()?,
        day(&new.date.unwrap_or_default())?,
    );
    let text = new.text.filter(|text| !check::is_blank(text));
    let writing = text.map(|text| notes(turn.state, &text, &[])).transpose()?;
    add_checked(
        turn,
        title,
        number,
        day,
        writing,
        check::shown(new.visibility)?,
    )
    .map(drop)
}

/// Gives its id. Without a `number` it follows the game session before it by date, or else the last past one.
pub fn add_checked(
    turn: &mut Turn,
    title: Text,
    number: Option<u32>,
    date: Option<Date>,
    notes: Option<Writing>,
    visibility: Visibility,
) -> Result<Id> {
    check::room(
        "past game sessions",
        turn.state.past_sessions.past.len(),
        limits::PAST_SESSIONS,
    )?;
    let number = number.unwrap_or_else(|| {
        let all = in_order(turn.state, turn.done);
        let last_past = all
            .iter()
            .rposition(|it| matches!(it.key, SessionKey::Past(_)));
        let is_earlier = |(index, it): &(_, &Slot)| {
            date.map_or(Some(*index) <= last_past, |date| it.day <= date)
        };
        let earlier = all.iter().enumerate().filter(is_earlier).map(|it| it.1);
        earlier.map(|it| it.dating.number + 1).max().unwrap_or(1)
    });
    let (session, dating) = (Id::random(turn.rng), Dating { number, date });
    turn.emit(Event::PastSessionAdded {
        session: session.clone(),
        title,
        dating,
        visibility,
    })?;
    if let Some(writing) = notes {
        turn.emit(Event::PastNoted {
            session: session.clone(),
            writing,
            visibility,
        })?;
    }
    make_room(turn, &SessionKey::Past(session.clone()))?;
    Ok(session)
}

pub fn add_note(
    turn: &mut Turn,
    session: i32,
    text: String,
    visibility: Option<Visibility>,
) -> Result<()> {
    let session = past(turn, session)?;
    let heading = turn.state.past_sessions.past[&session].heading;
    let as_heading = event_at(turn.done, heading)
        .and_then(|(_, event)| turn.state.visibility_of(heading, event));
    let writing = notes(turn.state, &text, &[])?;
    turn.emit(Event::PastNoted {
        session,
        writing,
        visibility: check::shown(visibility.or(as_heading))?,
    })
}

/// A whole evening's notes may be as long as a page.
pub fn notes(state: &State, text: &str, already: &[Piece]) -> Result<Writing> {
    let text = check::long_passage("A note", text, limits::PAGE)
        .and_then(|text| check::filled("A note", text));
    text.and_then(|text| {
        links::write(
            Sight::new(state, &Audience::Monitor),
            "A note",
            &text,
            already,
        )
    })
    .at("text")
}

pub fn remove(turn: &mut Turn, session: i32) -> Result<()> {
    let session = past(turn, session)?;
    turn.emit(Event::PastSessionRemoved { session })
}

pub fn edit(
    turn: &mut Turn,
    session: i32,
    new_number: Option<i32>,
    new_date: Option<String>,
    title: Option<String>,
) -> Result<()> {
    let Slot {
        key, dating: old, ..
    } = numbered(turn, session)?;
    if let Some(title) = title {
        retitle(turn, &key, session_title(&title).at("title")?)?;
    }
    let dating = Dating {
        number: new_number.map_or(Ok(old.number), number)?,
        date: new_date.map_or(Ok(old.date), |date| day(&date))?,
    };
    if dating != old {
        date(turn, key.clone(), dating)?;
    }
    if dating.number == old.number {
        Ok(())
    } else {
        make_room(turn, &key)
    }
}

pub fn retitle(turn: &mut Turn, key: &SessionKey, title: Text) -> Result<()> {
    let state = &turn.state;
    match key.clone() {
        SessionKey::Played(number) if state.story.sessions[&number].title != title => {
            turn.emit(story::Event::SessionRetitled { number, title })
        }
        SessionKey::Past(session)
            if state
                .past_sessions
                .past
                .get(&session)
                .is_some_and(|it| it.title != title) =>
        {
            turn.emit(Event::PastSessionRetitled { session, title })
        }
        _ => Ok(()),
    }
}

/// The game sessions after this one move up where they must. One before it keeps its number.
fn make_room(turn: &mut Turn, key: &SessionKey) -> Result<()> {
    let all = in_order(turn.state, turn.done);
    let (earlier, rest) = all.split_at(all.iter().position(|it| it.key == *key).unwrap_or(0));
    let Some((own, later)) = rest.split_first() else {
        return Ok(());
    };
    let numbers = earlier.iter().map(|it| it.dating.number);
    let taken = LazyCell::new(|| numbers.clone().collect::<HashSet<_>>());
    let mut number = own.dating.number;
    if numbers.clone().any(|it| it == number) {
        let message = format!(
            "An earlier game session is number {number}. Choose another, or change that one first."
        );
        return Err(Error::new(Code::Taken, message).at("number"));
    }
    for session in later {
        if session.dating.number > number {
            number = session.dating.number;
            continue;
        }
        number = (number + 1..)
            .find(|it| !taken.contains(it))
            .unwrap_or(number);
        date(
            turn,
            session.key.clone(),
            Dating {
                number,
                ..session.dating
            },
        )?;
    }
    Ok(())
}

fn date(turn: &mut Turn, session: SessionKey, dating: Dating) -> Result<()> {
    turn.emit(Event::SessionDated { session, dating })
}

fn numbered(turn: &Turn, number: i32) -> Result<Slot> {
    let mut all = in_order(turn.state, turn.done).into_iter();
    all.find(|it| i64::from(it.dating.number) == i64::from(number))
        .ok_or_else(|| {
            Error::new(
                Code::NotFound,
                format!("There is no game session {number}."),
            )
            .at("session")
        })
}

fn past(turn: &Turn, number: i32) -> Result<Id> {
    match numbered(turn, number)?.key {
        SessionKey::Past(id) => Ok(id),
        SessionKey::Played(_) => Err(Error::not_allowed(format!(
            "Game session {number} was played here, and is not a past one."
        ))),
    }
}

fn number(number: i32) -> Result<u32> {
    check::number("A game session's number", number, 0, limits::SESSION_NUMBER).at("number")
}

fn day(date: &str) -> Result<Option<Date>> {
    let date = check::line("A date", date, limits::TITLE).at("date")?;
    let day = date
        .parse::<Date>()
        .ok()
        .filter(|day| (1900..=2999).contains(&day.year()));
    match day {
        None if !date.is_empty() => Err(Error::invalid(format!(
            "“{date}” is not a date. Write it as 2026-03-14."
        ))
        .at("date")),
        day => Ok(day),
    }
}
