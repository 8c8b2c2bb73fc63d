//! Bringing many notes in at once.

use super::{Event, ImportedNote, Imports, Source};
use crate::{
    kernel::{Error, Id, Result, check, limits},
    pages::{self, NewPage},
    past_sessions::{self, PastSession, SessionKey, Slot, in_order},
    pictures,
    turn::{Decide, Turn},
};

/// Characters in the path of a file.
const PATH: usize = 4_096;

impl Decide for Imports {}

pub fn import(turn: &mut Turn, notes: Vec<ImportedNote>) -> Result<()> {
    let mut sources = Vec::new();
    // Every page is there before any text is read for its links.
    for (index, note) in notes.iter().enumerate() {
        sources.push(begin(turn, note).map_err(|error| blame(index, &note.path, error))?);
    }
    for (index, (note, source)) in notes.into_iter().zip(&sources).enumerate() {
        fill(turn, note, source).map_err(|error| blame(index, &source.path, error))?;
    }
    turn.played.id = None;
    if sources.is_empty() {
        return Ok(());
    }
    turn.emit(Event::NotesImported {
        sources: sources.into(),
    })
}

fn blame(index: usize, path: &str, error: Error) -> Error {
    let path: String = path.chars().take(limits::TITLE).collect();
    Error::new(error.code, format!("“{path}”: {}", error.message)).at(format!("notes.{index}"))
}

fn begin(turn: &mut Turn, note: &ImportedNote) -> Result<Source> {
    let page = match (&note.page, &note.session) {
        (Some(page), None) => {
            let bare = NewPage {
                text: None,
                private_notes: None,
                ..page.clone()
            };
            pages::decide::add(turn, bare)?;
            turn.played.id.take()
        }
        (None, Some(_)) => None,
        _ => {
            return Err(Error::invalid(
                "A note becomes either a page or a game session.",
            ));
        }
    };
    Ok(Source {
        folder: check::line("A folder", note.folder.as_deref().unwrap_or_default(), PATH)?,
        path: check::line("A path", &note.path, PATH)?,
        digest: check::line(
            "A digest",
            note.digest.as_deref().unwrap_or_default(),
            limits::ID,
        )?,
        page,
    })
}

fn fill(turn: &mut Turn, note: ImportedNote, source: &Source) -> Result<()> {
    let borrowed = name_pictures(turn, note.pictures.unwrap_or_default())?;
    if let (Some(new), Some(page)) = (note.page, &source.page) {
        pages::decide::fill(turn, page, new.text, new.private_notes)?;
    }
    if let Some(session) = note.session {
        add_session(turn, session)?;
    }
    let mut borrowed = borrowed.into_iter().rev();
    borrowed.try_for_each(|(name, picture)| pictures::decide::name(turn, picture, name))
}

/// A text keeps the pictures that it was written with, so a name that is taken need only be
/// borrowed. This gives those names, with the pictures to give them back to.
fn name_pictures(turn: &mut Turn, mut named: Vec<(String, Id)>) -> Result<Vec<(String, Id)>> {
    let file_of = |name: &str| name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned();
    // A name with a folder falls back on the bare one, which is therefore settled first.
    named.sort_by_key(|(name, _)| file_of(name) != *name);
    let mut borrowed = Vec::new();
    for (name, picture) in named {
        let name = match turn.state.pictures.named(&name) {
            Some(held) if *held == picture => continue,
            Some(held) if turn.state.pictures.bears(&name, held) => {
                borrowed.push((name.clone(), held.clone()));
                name
            }
            Some(_) => name,
            None => file_of(&name),
        };
        pictures::decide::name(turn, picture, name)?;
    }
    Ok(borrowed)
}

fn add_session(turn: &mut Turn, mut new: PastSession) -> Result<()> {
    let all = in_order(turn.state, turn.done);
    let number_of = |it: &&Slot| i32::try_from(it.dating.number).ok();
    let held = all.iter().find(|it| match (new.number, &it.key) {
        (None, SessionKey::Past(_)) => {
            new.date.is_some() && new.date == it.dating.date.map(|it| it.to_string())
        }
        _ => new.number == number_of(it),
    });
    // One with no date follows the past one before it.
    let before = all
        .iter()
        .filter(|it| matches!(it.key, SessionKey::Past(_)));
    let before = before
        .filter(|it| number_of(it) < new.number)
        .max_by_key(number_of);
    let is_after = |held: &Slot| match &new.date {
        Some(date) => *date >= held.day.to_string(),
        None => before.is_some_and(|it| it.day > held.day),
    };
    match (held, held.as_ref().and_then(number_of)) {
        (Some(held), Some(number)) if matches!(held.key, SessionKey::Past(_)) => {
            let text = new.text.filter(|text| !check::is_blank(text));
            let visibility = Some(check::shown(new.visibility)?);
            return text.map_or(Ok(()), |text| {
                past_sessions::decide::add_note(turn, number, text, visibility)
            });
        }
        // One that was played here makes way only for an earlier evening.
        (Some(held), _) if is_after(held) => new.number = None,
        _ => {}
    }
    past_sessions::decide::add(turn, new)
}
