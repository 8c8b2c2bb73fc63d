//! Pages of entries, in which a run of ticks on one objective is one line.

use jiff::SignedDuration;

use super::{Entry, Facts, Handles, JournalPage, Teller};
use crate::{
    history::between,
    kernel::{EntryId, Position},
    objectives::{Fact, Shift, facts::News},
    record::{AnyEvent, Record},
};

/// These two bound the work for a page, however long someone keeps clicking.
const LONGEST_RUN: u32 = 40;
const RECORDS_PER_ENTRY: usize = 3;
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(3);

impl Teller<'_> {
    /// Tells every one of these records, oldest first.
    pub fn all<'r>(&self, records: impl DoubleEndedIterator<Item = &'r Record>) -> Vec<Entry> {
        let teller = Teller {
            last_hanging: Some(&Default::default()),
            ..*self
        };
        teller.tell(records, usize::MAX, |_| true).entries
    }

    /// A page of the running journal, where past game sessions have no place.
    pub fn page<'r>(
        &self,
        records: impl DoubleEndedIterator<Item = &'r Record>,
        size: usize,
    ) -> JournalPage {
        self.tell(records, size, |event| {
            !matches!(event, AnyEvent::PastSessions(_))
        })
    }

    /// Tells records from the newest back, until there are `size` entries.
    fn tell<'r>(
        &self,
        records: impl DoubleEndedIterator<Item = &'r Record>,
        size: usize,
        is_wanted: fn(&AnyEvent) -> bool,
    ) -> JournalPage {
        let mut entries: Vec<Entry> = Vec::with_capacity(records.size_hint().0.min(size));
        // Where the oldest line so far ends.
        let mut last = Position(0, 0);
        // The record told before this one, which is the next in time.
        let mut next = 0;
        let (mut older, mut records_told) = (false, 0);
        for record in records.rev() {
            let mut told = self.entries_where(record, is_wanted);
            let Some((at, first)) = told.first() else {
                continue;
            };
            let at = *at;
            records_told += 1;
            // A page about one thing is given only some of the records, and must not join two runs.
            let gap = record.sequence + 1
                ..=std::mem::replace(&mut next, record.sequence).saturating_sub(1);
            if let (1, Some(line)) = (told.len(), entries.last_mut())
                && leads_into(first, line)
                && (gap.is_empty() || !between(self.done, gap).iter().any(|it| self.tells_of(it)))
            {
                lengthen(line, told.remove(0).1, EntryId { first: at, last });
                continue;
            }
            if entries.len() >= size || records_told / RECORDS_PER_ENTRY > size {
                older = true;
                break;
            }
            last = at;
            entries.extend(told.into_iter().rev().map(|(_, entry)| entry));
        }
        entries.reverse();
        JournalPage { entries, older }
    }
}

/// The move and the count of ticks that name no cause and have no part in a correction.
fn plain_ticks(entry: &Entry) -> Option<(Shift, u32)> {
    match entry.facts {
        Facts::Objectives(Fact {
            news:
                News::Moved {
                    shift,
                    ticks,
                    cause: None,
                },
            ..
        }) if !entry.corrected && entry.corrects.is_none() => Some((shift, ticks)),
        _ => None,
    }
}

fn leads_into(earlier: &Entry, line: &Entry) -> bool {
    let (Some((before, _)), Some((shift, ticks))) = (plain_ticks(earlier), plain_ticks(line))
    else {
        return false;
    };
    earlier.about == line.about
        && before.to == shift.from
        && ticks < LONGEST_RUN
        && earlier.handles.as_ref().map(Handles::reach) == line.handles.as_ref().map(Handles::reach)
        && line.time.duration_since(earlier.time) < LONGEST_PAUSE
}

fn lengthen(line: &mut Entry, earlier: Entry, run: EntryId) {
    let (
        Some((before, _)),
        Facts::Objectives(Fact {
            news: News::Moved { shift, ticks, .. },
            ..
        }),
    ) = (plain_ticks(&earlier), &mut line.facts)
    else {
        return;
    };
    (shift.from, *ticks) = (before.from, *ticks + 1);
    let by = i32::from(shift.to) - i32::from(shift.from);
    (line.text, line.time) = (line.facts.said().text, earlier.time);
    let rest = line.remark.strip_prefix(&earlier.remark);
    let repeats = rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("; "));
    if !earlier.remark.is_empty() && !repeats {
        let separator = if line.remark.is_empty() { "" } else { "; " };
        line.remark = format!("{}{separator}{}", earlier.remark, line.remark);
    }
    line.id = match &mut line.handles {
        Some(handles) => {
            handles.text.clone_from(&line.remark);
            (handles.can_correct, handles.numbers.by) = (by != 0, Some(by));
            run.to_string()
        }
        None => earlier.id,
    };
}
