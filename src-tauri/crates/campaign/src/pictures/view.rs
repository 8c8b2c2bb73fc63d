//! The handout on the table, and which pictures an audience may fetch.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Handout};
use crate::{
    Campaign,
    history::event_at,
    journal::Teller,
    kernel::{Audience, Id, Result, Target},
    record::{AnyEvent, Record},
    sight::Sight,
    view::showing::Way,
    writing::{Prose, Span, shows_picture},
};

/// Every audience gets what all players may read of it, so the Monitor sees what the table sees.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct HandoutView {
    /// Differs each time that something is shown, so that a phone can put one away.
    pub mark: String,
    /// A page's name, with its link.
    pub title: Option<Span>,
    pub picture: Option<Id>,
    pub text: Option<Prose>,
}

impl Campaign {
    /// Whether an audience sees anything that uses a picture.
    pub fn shows_picture(&self, audience: &Audience, picture: &Id) -> Result<bool> {
        let teller = self.teller(self.sight(audience)?);
        let on_table = teller.sight.state.pictures.on_table();
        let is_on_table = matches!(on_table, Some((Handout::Picture(id), _)) if id == picture);
        Ok(teller.sight.is_monitor() || is_on_table || is_used(&teller, picture))
    }

    /// A name for a new picture that takes none from another: `map.png`, or else `map 2.png` and so on.
    pub fn free_picture_name(&self, picture: &Id, stem: &str, ending: &str) -> String {
        let pictures = &self.history.state.pictures;
        let mut names = (1..).map(|number| match number {
            1 => format!("{stem}.{ending}"),
            _ => format!("{stem} {number}.{ending}"),
        });
        names
            .find(|name| pictures.named(name).is_none_or(|id| id == picture))
            .unwrap_or_default()
    }

    /// The pictures that texts can name, the newest first.
    pub fn named_pictures(&self) -> Vec<(Id, String)> {
        let names = self.history.state.pictures.names.values().rev();
        names
            .map(|(id, name)| (id.clone(), name.to_string()))
            .collect()
    }
}

pub(crate) fn handout(teller: &Teller) -> Option<HandoutView> {
    let (teller, state) = (teller.aloud(), teller.sight.state);
    let (handout, shown) = state.pictures.on_table()?;
    let mark = event_at(teller.done, *shown)?
        .0
        .time
        .as_microsecond()
        .to_string();
    let bare = HandoutView {
        mark,
        title: None,
        picture: None,
        text: None,
    };
    Some(match handout {
        Handout::Note(at) => {
            let note = teller.entry_at(event_at(teller.done, *at)?.0, *at)?.note;
            HandoutView { text: note, ..bare }
        }
        Handout::Page(id) => {
            let (title, page) = (
                teller.today(Target::Page(id.clone()))?,
                state.pages.get(id)?,
            );
            let text = Prose::seen(&page.text, teller.sight);
            let is_blank = text.0.iter().all(|it| it.text.trim().is_empty());
            HandoutView {
                title: Some(title),
                picture: page.card.picture.clone(),
                text: (!is_blank).then_some(text),
                ..bare
            }
        }
        Handout::Picture(id) => HandoutView {
            picture: Some(id.clone()),
            ..bare
        },
    })
}

/// What the latest record puts on the table, or would by being undone, that players get nowhere else.
/// A hidden page or entry speaks for itself.
pub(crate) fn newly_shown(campaign: &Campaign, last: &Record, way: Way) -> Option<&'static str> {
    fn on_table(record: &Record) -> Option<Option<&Handout>> {
        record.events.iter().rev().find_map(|event| match event {
            AnyEvent::Pictures(Event::HandoutShown(handout)) => Some(Some(handout)),
            AnyEvent::Pictures(Event::TableCleared) => Some(None),
            _ => None,
        })
    }
    let own = on_table(last)?;
    let handout = match way {
        Way::Undone => campaign
            .history
            .done
            .iter()
            .rev()
            .skip(1)
            .find_map(on_table)?,
        _ => own,
    };
    let teller = campaign.teller(Sight::of_players(&campaign.history.state));
    match handout? {
        Handout::Picture(id) if !is_used(&teller, id) => Some("a picture"),
        Handout::Note(at) if at.0 == last.sequence && way == Way::Played => Some("a drafted note"),
        _ => None,
    }
}

fn is_used(teller: &Teller, picture: &Id) -> bool {
    let (sight, state) = (teller.sight, teller.sight.state);
    let mut pages = state
        .pages
        .values()
        .filter(|it| sight.shows(it.readers.access()));
    let in_note = |record: &Record| {
        record.positioned().any(|(at, event)| {
            let note = state.note_of(at, event);
            note.is_some_and(|it| shows_picture(it, sight, picture))
                && teller.facts(record, at, event).is_some()
        })
    };
    state.pictures.portraits.values().any(|id| id == picture)
        || pages.any(|it| {
            it.card.picture.as_ref() == Some(picture) || shows_picture(&it.text, sight, picture)
        })
        || teller.done.iter().rev().any(in_note)
}
