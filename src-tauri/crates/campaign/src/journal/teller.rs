//! Tells one record as entries: what may be seen, with today's edits and the Monitor's handles.

use super::{Corrects, Entry, EntryKind, Facts, Handles, Said};
use crate::{
    corrections,
    history::event_at,
    kernel::{Audience, EntryId, Id, Position, Target, Visibility},
    legends, objectives,
    record::{AnyEvent, Record},
    sight::Sight,
    writing::{self, Piece, Prose, Span, plain},
};

#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub sight: Sight<'a>,
    pub done: &'a [Record],
}

/// Naming things, for the subjects' facts.
impl Teller<'_> {
    /// The same teller, for what every player may hear.
    pub fn aloud(&self) -> Self {
        Self {
            sight: Sight::of_players(self.sight.state),
            ..*self
        }
    }

    /// A thing by today's name, if it may be named.
    pub fn today(&self, target: Target) -> Option<Span> {
        Some(Span::linked(self.sight.thing(&target)?.name, target))
    }

    /// A thing by the name that it bore once this record was played, if it may be named.
    pub fn named(&self, target: Target, record: u32) -> Option<Span> {
        self.sight.thing(&target)?;
        Some(Span::linked(
            self.sight.state.name_after(&target, record)?,
            target,
        ))
    }

    pub fn legend(&self, id: &Id) -> Option<Span> {
        self.today(Target::Legend(id.clone()))
    }

    pub fn legends(&self, ids: &[Id]) -> Vec<Span> {
        ids.iter().filter_map(|id| self.legend(id)).collect()
    }

    pub fn objective(&self, id: &Id, at: Position) -> Option<Span> {
        self.named(Target::Objective(id.clone()), at.0)
    }

    /// What moved a tracker. Only an objective's new titles are told, so any other goes by today's.
    pub fn cause(&self, cause: Target, at: Position) -> Option<Span> {
        match cause {
            Target::Objective(_) => self.named(cause, at.0),
            _ => self.today(cause),
        }
    }

    /// Mending a number would give away the hidden entry behind it, however many corrections back.
    pub fn sees_what_is_mended<'r>(&'r self, mut record: &'r Record) -> bool {
        while let Some(first) = mended_by(record) {
            let Some((older, event)) = event_at(self.done, first) else {
                return false;
            };
            if !is_adjustment(event) {
                return self.facts(older, first, event).is_some();
            }
            if self.is_hidden(first, event) {
                return false;
            }
            record = older;
        }
        true
    }
}

impl Teller<'_> {
    pub fn entries(&self, record: &Record) -> Vec<(Position, Entry)> {
        let mut mended = mended_by(record).and_then(|first| self.corrects(first));
        let mut entries = Vec::new();
        for (at, event) in record.positioned() {
            let Some(facts) = self.facts(record, at, event) else {
                continue;
            };
            let mut entry = self.entry(record, at, event, facts);
            entry.id = self.id(record, at, entries.len());
            entry.corrects = mended.take();
            entries.push((at, entry));
        }
        entries
    }

    pub fn entry_at(&self, record: &Record, at: Position) -> Option<Entry> {
        let mut entries = self.entries(record).into_iter();
        entries
            .find(|(position, _)| *position == at)
            .map(|(_, entry)| entry)
    }

    fn facts(&self, record: &Record, at: Position, event: &AnyEvent) -> Option<Facts> {
        if self.is_hidden(at, event) {
            return None;
        }
        Facts::of(self, record, at, event)
    }

    fn entry(&self, record: &Record, at: Position, event: &AnyEvent, facts: Facts) -> Entry {
        let state = self.sight.state;
        let Said {
            kind,
            text,
            lines,
            mode,
            roll,
            readings,
            mut about,
        } = facts.said();
        let note = state
            .note_of(at, event)
            .map(|writing| Prose::noted(writing, self.sight, at.0));
        let spans = text.iter().chain(note.iter().flat_map(|note| &note.0));
        for target in spans.filter_map(|span| span.link.as_ref()) {
            if !about.contains(target) {
                about.push(target.clone());
            }
        }
        let whole = event
            .about()
            .objective()
            .is_none_or(|id| self.sight.sees_whole(id));
        let mut entry = Entry {
            id: String::new(),
            time: record.time,
            session: state.story.session_at(at),
            remark: if whole && note.is_none() {
                self.remark(at, event)
            } else {
                String::new()
            },
            corrects: None,
            corrected: whole && state.is_corrected(at),
            handles: None,
            kind,
            facts,
            text,
            note,
            lines,
            mode,
            roll,
            readings,
            about,
        };
        entry.handles = self
            .sight
            .is_monitor()
            .then(|| self.handles(&entry, record, at, event));
        entry
    }

    fn is_hidden(&self, at: Position, event: &AnyEvent) -> bool {
        let own = self.sight.state.visibility_of(at, event);
        own.is_some_and(|visibility| !self.sight.shows(visibility))
    }

    fn corrects(&self, at: Position) -> Option<Corrects> {
        let (record, event) = event_at(self.done, at)?;
        let text = plain(&self.facts(record, at, event)?.said().text);
        let before = record.positioned().take(at.1 as usize);
        let seen_before = before.filter(|(at, event)| self.facts(record, *at, event).is_some());
        Some(Corrects {
            id: self.id(record, at, seen_before.count()),
            time: record.time,
            text,
        })
    }

    fn id(&self, record: &Record, at: Position, seen_before: usize) -> String {
        if self.sight.is_monitor() {
            EntryId {
                first: at,
                last: at,
            }
            .to_string()
        } else {
            format!("{}.{seen_before}", record.time.as_microsecond())
        }
    }

    /// As it reads today. The reason for a move would give away its hidden cause.
    fn remark(&self, at: Position, event: &AnyEvent) -> String {
        if let AnyEvent::Objectives(objectives::Event::Moved {
            cause: Some(cause), ..
        }) = event
            && !self.sight.sees_target(cause)
        {
            return String::new();
        }
        match self
            .sight
            .state
            .rewriting(at)
            .map(|writing| writing.first())
        {
            Some(Some(Piece::Text(text))) => text.to_string(),
            Some(_) => String::new(),
            None => event
                .about()
                .remark()
                .map(ToString::to_string)
                .unwrap_or_default(),
        }
    }

    fn handles(&self, entry: &Entry, record: &Record, at: Position, event: &AnyEvent) -> Handles {
        let state = self.sight.state;
        let text = match (state.note_of(at, event), entry.kind) {
            (Some(writing), _) => writing::source(writing, state),
            (_, EntryKind::SessionStarted | EntryKind::Scene) => plain(&entry.text),
            _ => entry.remark.clone(),
        };
        Handles {
            visibility: self.readers(record, at, event),
            can_hide: entry.kind == EntryKind::Scene || event.about().own_visibility().is_some(),
            can_correct: !entry.corrected && event.about().is_correctable(),
            text,
        }
    }

    fn readers(&self, record: &Record, at: Position, event: &AnyEvent) -> Visibility {
        let state = self.sight.state;
        let objective = event
            .about()
            .objective()
            .and_then(|id| state.objectives.get(id));
        let visibility = objective.map_or(Visibility::Public, |it| it.brief.visibility);
        // Asking for the players' facts is the sure way, and is spared for the commonest.
        let told_aloud = match (visibility, event) {
            (Visibility::Personal | Visibility::Secret, _) => return visibility,
            (Visibility::Public, AnyEvent::Objectives(event)) if event.shift().is_some() => true,
            _ => self.aloud().facts(record, at, event).is_some(),
        };
        let told_to = |legend: &Id| {
            let audience = Audience::Legend(legend.clone());
            let sight = Sight::new(state, &audience);
            Teller { sight, ..*self }.facts(record, at, event).is_some()
        };
        if told_aloud {
            visibility
        } else if is_adjustment(event) && state.legends.keys().any(told_to) {
            // It mends a personal objective's roll.
            Visibility::Personal
        } else {
            Visibility::Secret
        }
    }
}

/// Where the entry starts that a record corrects.
fn mended_by(record: &Record) -> Option<Position> {
    match record.events.first()? {
        AnyEvent::Corrections(corrections::Event::Corrected { first, .. }) => Some(*first),
        _ => None,
    }
}

fn is_adjustment(event: &AnyEvent) -> bool {
    matches!(event, AnyEvent::Legends(legends::Event::Adjusted { .. }))
}
