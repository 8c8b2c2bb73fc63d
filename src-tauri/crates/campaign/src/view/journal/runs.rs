//! Pages of entries, in which a run of ticks on one objective is one line.

use jiff::SignedDuration;

use super::{Entry, EntryKind, JournalPage, Teller, objectives::tick};
use crate::{
    Id,
    event::{Event, Record, Shift},
    id::{EntryId, Place},
};

/// These two bound the work for a page, however long someone keeps clicking.
const LONGEST_RUN: usize = 40;
const RECORDS_PER_ENTRY: usize = 3;
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(3);

struct Run<'a> {
    objective: &'a Id,
    shift: Shift,
    last: Place,
    ticks: usize,
}

impl Teller<'_> {
    /// Tells records from the newest back, until there are `size` entries.
    pub(super) fn page<'r>(
        &self,
        records: impl DoubleEndedIterator<Item = &'r Record>,
        size: usize,
    ) -> JournalPage {
        let mut entries: Vec<Entry> = Vec::new();
        let mut run: Option<Run> = None;
        let (mut older, mut records_told) = (false, 0);
        for record in records.rev() {
            let mut told = self.entries(record);
            let Some((place, first)) = told.first() else {
                continue;
            };
            records_told += 1;
            let earlier = plain_tick(record, *place, first);
            if let (1, Some(earlier), Some(run), Some(line)) =
                (told.len(), &earlier, &mut run, entries.last_mut())
                && run.follows(earlier)
                && line.time.duration_since(record.time) < LONGEST_PAUSE
            {
                self.lengthen(run, line, earlier, told.remove(0).1);
                continue;
            }
            if entries.len() >= size || records_told / RECORDS_PER_ENTRY > size {
                older = true;
                break;
            }
            run = earlier;
            entries.extend(told.into_iter().rev().map(|(_, entry)| entry));
        }
        entries.reverse();
        JournalPage { entries, older }
    }

    fn lengthen(&self, run: &mut Run, line: &mut Entry, earlier: &Run, entry: Entry) {
        run.shift.from = earlier.shift.from;
        run.ticks += 1;
        let title = line.text.swap_remove(0);
        line.text = tick(title, run.shift, run.ticks);
        line.time = entry.time;
        if !entry.remark.is_empty() && !line.remark.starts_with(&entry.remark) {
            let separator = if line.remark.is_empty() { "" } else { "; " };
            line.remark = format!("{}{separator}{}", entry.remark, line.remark);
        }
        line.id = match &mut line.handles {
            Some(handles) => {
                handles.text.clone_from(&line.remark);
                handles.can_correct = run.shift.from != run.shift.to;
                EntryId {
                    first: earlier.last,
                    last: run.last,
                }
                .to_string()
            }
            None => entry.id,
        };
    }
}

impl Run<'_> {
    fn follows(&self, earlier: &Run) -> bool {
        self.objective == earlier.objective
            && self.shift.from == earlier.shift.to
            && self.ticks < LONGEST_RUN
    }
}

/// A tick that names no cause and has no part in a correction.
fn plain_tick<'r>(record: &'r Record, place: Place, entry: &Entry) -> Option<Run<'r>> {
    let Event::Moved {
        objective, shift, ..
    } = record.events.get(place.1 as usize)?
    else {
        return None;
    };
    let plain = entry.kind == EntryKind::Progress
        && entry.about.len() == 1
        && !entry.corrected
        && entry.corrects.is_none();
    plain.then_some(Run {
        objective,
        shift: *shift,
        last: place,
        ticks: 1,
    })
}
