//! Tells one record as entries: what may be seen, with today's edits and the Monitor's handles.

use super::{Corrects, Entry, EntryKind, Handles};
use crate::{
    Id, Target, Visibility,
    decide::correctable,
    event::{Event, Piece, Record},
    history::event_at,
    id::{EntryId, Place},
    view::{Audience, Seen, Sight, Span, plain, prose},
};

#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub sight: Sight<'a>,
    pub done: &'a [Record],
}

impl Teller<'_> {
    pub fn entries(&self, record: &Record) -> Vec<(Place, Entry)> {
        let mended = record.events.iter().find_map(|event| match event {
            Event::Corrected { first, .. } => self.corrects(*first),
            _ => None,
        });
        let mut entries = Vec::new();
        for (place, event) in record.placed() {
            let Some(mut entry) = self.told(record, place, event) else {
                continue;
            };
            entry.id = self.id(record, place, entries.len());
            entry.time = record.time;
            entry.session = self.sight.state.session_at(place);
            entry.corrects = mended.clone().filter(|_| entries.is_empty());
            self.amend(&mut entry, record, place, event);
            let linked = entry
                .text
                .iter()
                .chain(entry.note.iter().flat_map(|note| &note.0));
            for target in linked.filter_map(|span| span.link.as_ref()) {
                if !entry.about.contains(target) {
                    entry.about.push(target.clone());
                }
            }
            entries.push((place, entry));
        }
        entries
    }

    pub fn entry_at(&self, record: &Record, place: Place) -> Option<Entry> {
        self.entries(record)
            .into_iter()
            .find(|(at, _)| *at == place)
            .map(|(_, entry)| entry)
    }

    /// The same teller, for what the whole table may hear.
    pub(super) fn aloud(&self) -> Self {
        Self {
            sight: Sight::new(self.sight.state, &Audience::Players),
            ..*self
        }
    }

    pub(super) fn legend(&self, id: &Id) -> Option<Span> {
        let name = &self.sight.state.legends.get(id)?.profile.name;
        Some(Span {
            text: name.to_string(),
            link: Some(Target::Legend(id.clone())),
        })
    }

    /// An objective by the title that it bore at a place in the log, if it may be named.
    pub(super) fn objective(&self, id: &Id, place: Place) -> Option<Span> {
        let (objective, _) = self.sight.objective(id)?;
        Some(Span {
            text: objective.title_at(place).to_string(),
            link: Some(Target::Objective(id.clone())),
        })
    }

    fn told(&self, record: &Record, place: Place, event: &Event) -> Option<Entry> {
        if self.is_hidden(place, event) {
            return None;
        }
        if matches!(event, Event::Adjusted { .. }) && !self.sees_what_is_mended(record) {
            return None;
        }
        let Some(id) = event.objective() else {
            return self
                .legend_entry(record, place, event)
                .or_else(|| self.story_entry(place, event));
        };
        let (objective, seen) = self.sight.objective(id)?;
        match seen {
            // What was done to a draft is not part of the story.
            _ if Some(place) < objective.begun => None,
            Seen::Whole => self
                .objective_entry(id, place, event)
                .or_else(|| self.legend_entry(record, place, event)),
            Seen::Veiled | Seen::Not => self.veiled_entry(id, place, event),
        }
    }

    /// Mending a number would give away the hidden entry behind it, however many corrections back.
    fn sees_what_is_mended<'r>(&'r self, mut record: &'r Record) -> bool {
        while let Some(Event::Corrected { first, .. }) = record.events.first() {
            let Some((older, event)) = event_at(self.done, *first) else {
                return false;
            };
            if !matches!(event, Event::Adjusted { .. }) {
                return self.told(older, *first, event).is_some();
            }
            if self.is_hidden(*first, event) {
                return false;
            }
            record = older;
        }
        true
    }

    fn is_hidden(&self, place: Place, event: &Event) -> bool {
        self.sight
            .state
            .visibility_of(place, event)
            .is_some_and(|visibility| !self.sight.shows(visibility))
    }

    fn corrects(&self, place: Place) -> Option<Corrects> {
        let (record, event) = event_at(self.done, place)?;
        let text = plain(&self.told(record, place, event)?.text);
        let seen_before = record
            .placed()
            .filter(|(at, event)| *at < place && self.told(record, *at, event).is_some());
        Some(Corrects {
            id: self.id(record, place, seen_before.count()),
            time: record.time,
            text,
        })
    }

    fn id(&self, record: &Record, place: Place, seen_before: usize) -> String {
        if self.sight.is_monitor() {
            EntryId {
                first: place,
                last: place,
            }
            .to_string()
        } else {
            format!("{}.{seen_before}", record.time.as_microsecond())
        }
    }

    /// Adds the remark as it reads today, and what the Monitor can do with the entry.
    fn amend(&self, entry: &mut Entry, record: &Record, place: Place, event: &Event) {
        let state = self.sight.state;
        let whole = event
            .objective()
            .is_none_or(|id| matches!(self.sight.objective(id), Some((_, Seen::Whole))));
        let cause_hidden = matches!(event, Event::Moved { cause: Some(cause), .. } if !self.sight.sees_target(cause));
        if whole && !cause_hidden && entry.note.is_none() {
            entry.remark = match state.rewriting(place).map(|writing| writing.first()) {
                Some(Some(Piece::Text(text))) => text.to_string(),
                Some(_) => String::new(),
                None => event.remark().map(ToString::to_string).unwrap_or_default(),
            };
        }
        entry.corrected = whole && state.amendments.get(&place).is_some_and(|it| it.corrected);
        if !self.sight.is_monitor() {
            return;
        }
        let text = match event {
            Event::Noted { writing, .. } => {
                prose::source(state.rewriting(place).unwrap_or(writing), state)
            }
            Event::SessionStarted { .. } | Event::SceneStarted { .. } => plain(&entry.text),
            _ => entry.remark.clone(),
        };
        entry.handles = Some(Handles {
            visibility: self.readers(record, place, event),
            can_hide: entry.kind == EntryKind::Scene || event.own_visibility().is_some(),
            can_correct: !entry.corrected && correctable(event),
            text,
        });
    }

    fn readers(&self, record: &Record, place: Place, event: &Event) -> Visibility {
        let objective = event
            .objective()
            .and_then(|id| self.sight.state.objectives.get(id));
        let visibility = objective.map_or(Visibility::Public, |it| it.brief.visibility);
        // Telling an entry a second time is the sure way, and is spared for the commonest.
        let told_aloud = match (visibility, event) {
            (Visibility::Personal | Visibility::Secret, _) => return visibility,
            (Visibility::Public, Event::Moved { .. } | Event::ActivityTested { .. }) => true,
            (_, Event::Noted { .. } | Event::Rolled { .. }) => {
                !self.aloud().is_hidden(place, event)
            }
            _ => self.aloud().told(record, place, event).is_some(),
        };
        let told_to = |legend: &Id| {
            let audience = Audience::Legend(legend.clone());
            let sight = Sight::new(self.sight.state, &audience);
            let teller = Teller { sight, ..*self };
            teller.told(record, place, event).is_some()
        };
        match event {
            _ if told_aloud => visibility,
            // It may mend a personal objective's roll.
            Event::Adjusted { .. } if self.sight.state.legends.keys().any(told_to) => {
                Visibility::Personal
            }
            _ => Visibility::Secret,
        }
    }
}
