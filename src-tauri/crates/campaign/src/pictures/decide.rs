//! Naming pictures, and putting things on the table.

use super::{Event, Handout, Pictures};
use crate::{
    corrections, drafts,
    history::event_at,
    kernel::{At, Code, EntryId, Error, Id, Position, Result, Visibility, check},
    notes, pages, past_sessions,
    record::AnyEvent,
    story,
    turn::{Decide, Turn},
    writing::links,
};

impl Decide for Pictures {
    /// A handout leaves the table when it is hidden or the evening ends, and does not come back by itself.
    fn follow_up(turn: &mut Turn) -> Result<()> {
        let Some((handout, shown)) = turn.state.pictures.on_table() else {
            return Ok(());
        };
        let ends =
            |event: &AnyEvent| matches!(event, AnyEvent::Story(story::Event::SessionEnded { .. }));
        let is_new = shown.0 == turn.next_position().0;
        if !is_new && (turn.events().iter().any(ends) || !is_public(turn, handout)) {
            turn.emit(Event::TableCleared)?;
        }
        Ok(())
    }
}

pub fn name(turn: &mut Turn, picture: Id, name: String) -> Result<()> {
    let picture = check::id(picture).at("picture")?;
    let name = check::title("A picture’s name", &name).at("name")?;
    if turn.state.pictures.bears(&name, &picture) {
        return Ok(());
    }
    turn.emit(Event::PictureNamed { picture, name })
}

pub fn set_portrait(turn: &mut Turn, legend: Id, picture: Option<Id>) -> Result<()> {
    turn.state.legend(&legend).at("legend")?;
    let picture = picture.map(check::id).transpose().at("picture")?;
    if turn.state.pictures.portraits.get(&legend) == picture.as_ref() {
        return Ok(());
    }
    turn.emit(Event::PortraitSet { legend, picture })
}

pub fn show_on_table(
    turn: &mut Turn,
    entry: Option<String>,
    draft: Option<Id>,
    page: Option<Id>,
    picture: Option<Id>,
    reveal: Option<bool>,
) -> Result<()> {
    let agreed = |what: &str| match reveal {
        Some(true) => Ok(()),
        _ => Err(Error::new(
            Code::WouldReveal,
            format!("This would show players a hidden {what}. Confirm it with \"reveal\": true."),
        )),
    };
    let handout = match (entry, draft, page, picture) {
        (Some(entry), None, None, None) => {
            let entry = note_at(turn, entry.parse().at("entry")?)?;
            if !is_public(turn, &Handout::Note(entry)) {
                agreed("note")?;
                turn.emit(corrections::Event::EntryShown {
                    entry,
                    visibility: Visibility::Public,
                })?;
            }
            Handout::Note(entry)
        }
        (None, Some(draft), None, None) => {
            let note = turn
                .state
                .notes
                .get(&draft)
                .ok_or_else(|| Error::not_found("drafted note", &draft).at("draft"))?;
            let writing = links::read_again(turn.state, &note.writing);
            agreed("note")?;
            turn.emit(drafts::Event::DraftDiscarded { draft })?;
            let entry = turn.next_position();
            turn.emit(notes::Event::Noted {
                writing,
                visibility: Visibility::Public,
                legends: [].into(),
            })?;
            Handout::Note(entry)
        }
        (None, None, Some(page), None) => {
            let readers = turn.state.page(&page).at("page")?.readers.clone();
            if readers.visibility != Visibility::Public {
                agreed("page")?;
                let everyone = pages::decide::readers(
                    turn.state,
                    Visibility::Public,
                    readers.legends.clone(),
                )?;
                pages::decide::show(turn, &page, everyone)?;
            }
            Handout::Page(page)
        }
        (None, None, None, Some(picture)) => Handout::Picture(check::id(picture).at("picture")?),
        _ => {
            return Err(Error::invalid(
                "Name one thing to show: an entry, a draft, a page or a picture.",
            ));
        }
    };
    turn.emit(Event::HandoutShown(handout))
}

pub fn clear_table(turn: &mut Turn) -> Result<()> {
    if turn.state.pictures.on_table().is_none() {
        return Err(Error::not_allowed("Nothing is on the table."));
    }
    turn.emit(Event::TableCleared)
}

fn note_at(turn: &Turn, id: EntryId) -> Result<Position> {
    let (_, event) = event_at(turn.done, id.first)
        .ok_or_else(|| Error::not_found("journal entry", id).at("entry"))?;
    match stands(turn, event) {
        true => Ok(id.first),
        false => Err(Error::not_allowed(
            "Of the journal’s entries, only a note can be shown on the table.",
        )
        .at("entry")),
    }
}

/// Whether it is a note that the journal has.
fn stands(turn: &Turn, event: &AnyEvent) -> bool {
    match event {
        AnyEvent::PastSessions(past_sessions::Event::PastNoted { session, .. }) => {
            turn.state.past_sessions.past.contains_key(session)
        }
        _ => matches!(event, AnyEvent::Notes(notes::Event::Noted { .. })),
    }
}

fn is_public(turn: &Turn, handout: &Handout) -> bool {
    let visibility = match handout {
        Handout::Note(at) => {
            let note = event_at(turn.done, *at).filter(|(_, event)| stands(turn, event));
            note.and_then(|(_, event)| turn.state.visibility_of(*at, event))
        }
        Handout::Page(id) => turn.state.pages.get(id).map(|it| it.readers.visibility),
        Handout::Picture(_) => return true,
    };
    visibility == Some(Visibility::Public)
}
