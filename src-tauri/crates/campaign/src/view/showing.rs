//! What a command, an undo or a redo would show players that is hidden from them now.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Audience, Chronicle, Entry, Prose, SeenObjective, SeenPage, ThreatView};
use crate::{
    Campaign, battles, corrections, drafts,
    history::event_at,
    kernel::{Position, Target, Visibility},
    pages::{self, Page},
    past_sessions, pictures,
    record::{AnyEvent, Record},
    sight::Sight,
    state::State,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Showing {
    /// Names it and, unless that is everyone, who would see it.
    pub words: String,
    /// `null` for a journal entry.
    pub target: Option<Target>,
    pub to: Vec<Audience>,
}

/// All that is new or changed for one audience.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Foreseen {
    pub objectives: Vec<SeenObjective>,
    pub threats: Vec<ThreatView>,
    /// New pages, and those whose words would differ.
    pub pages: Vec<SeenPage>,
    /// Oldest first.
    pub entries: Vec<Entry>,
}

impl Foreseen {
    pub(crate) fn between(before: Chronicle, after: Chronicle) -> Self {
        let known: HashMap<_, _> = before
            .objectives
            .iter()
            .map(|it| (&it.objective.id, it))
            .collect();
        let read: HashMap<_, _> = before.entries.iter().map(|it| (&it.id, it)).collect();
        let objectives = after
            .objectives
            .into_iter()
            .filter(|it| known.get(&it.objective.id) != Some(&it));
        let texts = before.pages.iter().map(|it| (&it.page.id, &it.page.text));
        let texts: HashMap<_, _> = texts.collect();
        let pages = after.pages.into_iter().map(|it| it.page).filter(|page| {
            // A name that only becomes a link is no news.
            texts.get(&page.id).is_none_or(|old| {
                **old != page.text && old.document().words() != page.text.document().words()
            })
        });
        let mut pages: Vec<_> = pages.collect();
        pages.sort_by_key(|page| texts.contains_key(&page.id));
        Self {
            pages,
            objectives: objectives.map(|it| it.objective).collect(),
            threats: after
                .threats
                .into_iter()
                .filter(|it| !before.threats.contains(it))
                .collect(),
            entries: after
                .entries
                .into_iter()
                .filter(|it| read.get(&it.id) != Some(&it))
                .collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Played,
    Redone,
    Undone,
}

/// What the latest record that stands has shown, or would show by being undone.
pub(crate) fn shown_by(campaign: &Campaign, last: &Record, way: Way) -> Vec<Showing> {
    let state = &campaign.history.state;
    let things = state
        .versions
        .pushed_by(last.sequence)
        .filter_map(|(target, versions)| {
            let [.., before, after] = versions else {
                return None;
            };
            let (from, to) = match way {
                Way::Undone => (after.access(), before.access()),
                _ => (before.access(), after.access()),
            };
            // "Put into play" says what it does. Its redo does not.
            (way != Way::Played || !from.draft).then_some(())?;
            let what = match target {
                Target::Scene(_) | Target::Battle(_) => format!("the scene “{}”", after.name),
                _ => format!("“{}”", after.name),
            };
            showing(state, what, Some(target.clone()), to.gained_over(from))
        });
    let everyone = |what: String| showing(state, what, None, vec![Audience::Players]);
    let mut shown: Vec<_> = things.collect();
    if way == Way::Undone {
        let secrets = battles::view::secrets_before(Sight::of_players(state), last.sequence);
        shown.extend(secrets.into_iter().filter_map(everyone));
        shown.extend(pages_put_back(state, last));
    }
    let entries = last
        .positioned()
        .filter_map(|(at, event)| entry_shown(campaign, last, at, event, way));
    shown.extend(entries.filter_map(|what| everyone(what.to_owned())));
    shown.extend(
        pictures::view::newly_shown(campaign, last, way).and_then(|it| everyone(it.to_owned())),
    );
    shown.dedup();
    shown
}

/// Editing or removing a page is how a slip is taken from its readers.
fn pages_put_back<'a>(state: &'a State, last: &'a Record) -> impl Iterator<Item = Showing> + 'a {
    let has_lost_words = |was: &Page, now: &Page| {
        let [old, new] = [was, now].map(|it| Prose::seen(&it.text, Sight::of_players(state)));
        let (old_words, new_words) = (old.document().words(), new.document().words());
        let mut kept = new_words.split(' ');
        !old_words
            .split_whitespace()
            .all(|word| kept.any(|it| it == word))
            || old.pictures().any(|id| new.pictures().all(|it| it != id))
    };
    let has_lost = move |was: &Page, now: &Page| {
        let (old, new) = (&was.card, &now.card);
        was.added < last.sequence
            && (now.rewrites_seen > was.rewrites_seen && has_lost_words(was, now)
                || old.name != new.name
                || old.aliases.iter().any(|it| !new.aliases.contains(it))
                || old.picture.is_some() && old.picture != new.picture)
    };
    let edited = state.pages.changed_by(last.sequence);
    let edited = edited.filter(move |(_, was, now)| has_lost(was, now));
    let edited =
        edited.map(|(id, was, now)| (id, format!("“{}” as it was", now.card.name), &was.readers));
    let removed = last.events.iter().filter_map(|event| match event {
        AnyEvent::Pages(pages::Event::PageRemoved {
            page,
            name,
            readers,
        }) => Some((page, format!("“{name}”"), readers)),
        _ => None,
    });
    edited.chain(removed).filter_map(|(id, what, readers)| {
        let to = readers.access().gained_over(Visibility::Secret.into());
        showing(state, what, Some(Target::Page(id.clone())), to)
    })
}

fn entry_shown(
    campaign: &Campaign,
    record: &Record,
    at: Position,
    event: &AnyEvent,
    way: Way,
) -> Option<&'static str> {
    use corrections::Event::{EntryShown, Rewritten};

    let is_read = |entry: Position| {
        let (record, _) = event_at(&campaign.history.done, entry)?;
        let told = campaign
            .teller(campaign.monitor_sight())
            .entry_at(record, entry)?;
        (told.handles?.visibility != Visibility::Secret).then_some(())
    };
    match (event, way) {
        // This is only recorded when it changes the visibility.
        (AnyEvent::Corrections(EntryShown { visibility, .. }), _) => {
            let narrowest = if way == Way::Undone {
                Visibility::Public
            } else {
                Visibility::Secret
            };
            (*visibility != narrowest).then_some("a hidden journal entry")
        }
        // Editing is how a slip is taken out of the players' journal.
        (AnyEvent::Corrections(Rewritten { entry, .. }), Way::Undone) => {
            is_read(*entry).map(|()| "the earlier words of a journal entry")
        }
        (
            AnyEvent::PastSessions(past_sessions::Event::PastSessionRemoved { session }),
            Way::Undone,
        ) => {
            let (state, done) = (&campaign.history.state, &campaign.history.done);
            let was_read = |(at, event): (Position, &AnyEvent)| {
                matches!(event, AnyEvent::PastSessions(it) if it.filed_under() == Some(session))
                    && state.visibility_of(at, event) != Some(Visibility::Secret)
            };
            let mut events = done.iter().flat_map(Record::positioned);
            events.any(was_read).then_some("a past game session")
        }
        (AnyEvent::Drafts(drafts::Event::DraftDiscarded { .. }), Way::Redone) => {
            let note = Position(at.0, at.1 + 1);
            record.events.get(note.1 as usize)?.about().writing()?;
            is_read(note).map(|()| "a drafted note")
        }
        _ => None,
    }
}

fn showing(
    state: &State,
    what: String,
    target: Option<Target>,
    to: Vec<Audience>,
) -> Option<Showing> {
    let names = to.iter().filter_map(|audience| match audience {
        Audience::Legend(id) => Some(state.legends.get(id)?.profile.name.as_str()),
        _ => None,
    });
    let words = match names.collect::<Vec<_>>().as_slice() {
        [] => what,
        names => format!("{what} (to {} alone)", names.join(" and ")),
    };
    (!to.is_empty()).then_some(Showing { words, target, to })
}

pub(crate) fn listed(shown: &[Showing]) -> String {
    shown
        .iter()
        .map(|it| it.words.as_str())
        .collect::<Vec<_>>()
        .join(" and ")
}
