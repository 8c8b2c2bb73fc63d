//! Tells one record as entries: what may be seen, with today's edits and the Monitor's handles.

use super::{Corrects, Entry, EntryKind, Facts, Said};
use crate::{
    corrections,
    history::event_at,
    kernel::{Access, Audience, EntryId, Id, Position, Seen, Target},
    legends, objectives, past_sessions, players,
    record::{AnyEvent, Piece, Record},
    sight::Sight,
    story::facts::LastHanging,
    thing::{Thing, Version},
    writing::{Prose, Span, plain},
};

#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub sight: Sight<'a>,
    pub done: &'a [Record],
    /// Set while many records are told.
    pub last_hanging: Option<&'a LastHanging>,
}

/// What an audience may know of an event, before it is put into words.
pub(super) struct Known<'r> {
    pub record: &'r Record,
    pub at: Position,
    pub event: &'r AnyEvent,
    pub facts: Facts,
    pub corrects: Option<Corrects>,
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
        let name = self
            .sight
            .wording(&target, record, Seen::Veiled, |it| &it.name)?;
        Some(Span::linked(name, target))
    }

    /// The same, in something else's entry, where it stays unnamed if its story is told from later on.
    pub fn mentioned(&self, target: Target, at: Position) -> Option<Span> {
        let told_from = self.sight.thing(&target)?.told_from;
        self.sight
            .reaches(told_from, at)
            .then(|| self.named(target, at.0))?
    }

    /// What a change of wording in this record came to for this audience, unless it came to nothing.
    pub fn reworded<T: PartialEq + Clone>(
        &self,
        target: &Target,
        record: u32,
        needed: Seen,
        part: impl Fn(&Version) -> &T,
    ) -> Option<T> {
        let records = [record - 1, record];
        let told = records.map(|record| self.sight.wording(target, record, needed, &part));
        let stood = records.map(|record| {
            self.sight
                .state
                .versions_from(target, record)
                .first()
                .map(&part)
        });
        told[1]
            .filter(|_| told[0] != told[1] || told == stood)
            .cloned()
    }

    pub fn legend(&self, id: &Id) -> Option<Span> {
        self.today(Target::Legend(id.clone()))
    }

    pub fn legends(&self, ids: &[Id]) -> Vec<Span> {
        ids.iter().filter_map(|id| self.legend(id)).collect()
    }

    pub fn objective(&self, id: &Id, at: Position) -> Option<Span> {
        self.mentioned(Target::Objective(id.clone()), at)
    }

    /// What moved a tracker. Only an objective's new titles are told, so any other goes by today's.
    pub fn cause(&self, cause: Target, at: Position) -> Option<Span> {
        match cause {
            Target::Objective(_) => self.mentioned(cause, at),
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
        let known = self.known(record, |_| true).enumerate();
        known
            .map(|(before, known)| (known.at, self.entry(known, before)))
            .collect()
    }

    pub(super) fn known<'r>(
        &self,
        record: &'r Record,
        is_wanted: fn(&AnyEvent) -> bool,
    ) -> impl Iterator<Item = Known<'r>> {
        let mut mended = None;
        let wanted = record.positioned().filter(move |(_, it)| is_wanted(it));
        wanted.filter_map(move |(at, event)| {
            if let AnyEvent::Corrections(corrections::Event::Corrected { first, .. }) = event {
                mended = self.corrects(*first);
            }
            Some(Known {
                record,
                at,
                event,
                facts: self.facts(record, at, event)?,
                corrects: mended.take(),
            })
        })
    }

    pub fn entry_at(&self, record: &Record, at: Position) -> Option<Entry> {
        let mut entries = self.entries(record).into_iter();
        entries
            .find(|(position, _)| *position == at)
            .map(|(_, entry)| entry)
    }

    /// Whether this audience reads anything of a record.
    pub fn tells_of(&self, record: &Record) -> bool {
        record
            .positioned()
            .any(|(at, event)| self.facts(record, at, event).is_some())
    }

    pub fn facts(&self, record: &Record, at: Position, event: &AnyEvent) -> Option<Facts> {
        if self.is_hidden(at, event) {
            return None;
        }
        Facts::of(self, record, at, event)
    }

    pub(super) fn entry(&self, known: Known, seen_before: usize) -> Entry {
        let (state, record, at, event) = (self.sight.state, known.record, known.at, known.event);
        let facts = known.facts;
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
        let mut entry = Entry {
            id: self.id(record, at, seen_before),
            time: record.time,
            scene: self
                .scene(at, kind)
                .filter(|_| !matches!(facts, Facts::PastSessions(_))),
            session: past_sessions::number_at(state, at, event),
            remark: self.remark(at, event),
            personal: matches!(self.sight.audience, Audience::Legend(_))
                && self.aloud().facts(record, at, event).is_none(),
            corrects: known.corrects,
            corrected: state.is_corrected(at) && self.sees_whole(event),
            by: None,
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
        players::sign(self, record, &mut entry);
        entry.handles = self
            .sight
            .is_monitor()
            .then(|| self.handles(&entry, record, at, event));
        entry
    }

    fn scene(&self, at: Position, kind: EntryKind) -> Option<String> {
        let is_boundary = matches!(kind, EntryKind::SessionStarted | EntryKind::SessionEnded);
        let mut scenes = self.sight.state.story.scenes_at(at);
        let scene = scenes.find(|it| !is_boundary && self.sight.shows(it.visibility))?;
        Some(scene.title.to_string())
    }

    fn sees_whole(&self, event: &AnyEvent) -> bool {
        let is_whole = |it: Thing| self.sight.sees(it.access) == Seen::Whole;
        let target = event.about().shown_with();
        target.is_none_or(|it| self.sight.thing(&it).is_some_and(is_whole))
    }

    fn is_hidden(&self, at: Position, event: &AnyEvent) -> bool {
        let own = self.sight.state.visibility_of(at, event);
        let legends = event.about().readers();
        own.is_some_and(|own| {
            !self.sight.shows(Access {
                legends,
                ..own.into()
            })
        })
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

    pub(super) fn id(&self, record: &Record, at: Position, seen_before: usize) -> String {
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
    pub(super) fn remark(&self, at: Position, event: &AnyEvent) -> String {
        let remark = match self.sight.state.rewriting(at).map(|it| it.first()) {
            Some(Some(Piece::Text(text))) => Some(text),
            Some(_) => None,
            None => event.about().remark(),
        };
        let Some(remark) = remark.filter(|it| !it.is_empty()) else {
            return String::new();
        };
        let cause_hidden = matches!(
            event,
            AnyEvent::Objectives(objectives::Event::Moved { cause: Some(cause), .. }) if self.cause(cause.clone(), at).is_none()
        );
        if cause_hidden || !self.sees_whole(event) || event.about().writing().is_some() {
            return String::new();
        }
        remark.as_str().into()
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
