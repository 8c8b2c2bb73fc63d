//! The journal writes itself: entries are told from the events that stand, for one audience.

/// A sentence, from text and links.
macro_rules! sentence {
    ($($part:expr),* $(,)?) => { vec![$($crate::view::Span::from($part)),*] };
}

mod briefs;
mod entry;
mod legends;
mod objectives;
mod runs;
mod story;
mod teller;
mod wording;

pub use entry::{Corrects, Entry, EntryKind, Handles, JournalPage, Measure, Reading, RollTold};
use jiff::Timestamp;
use rand::rngs::StdRng;
use teller::Teller;

use super::{Audience, Sight};
use crate::{
    Campaign, Command, Error, Result, Target,
    event::{Event, Piece, Record},
    history::between,
    id::Place,
};

/// A page ends with the record that brings it to this many entries.
const PAGE: usize = 40;

impl Campaign {
    /// The page before an entry, which is named by its `time`.
    pub fn journal_before(&self, audience: &Audience, time: Timestamp) -> Result<JournalPage> {
        let teller = self.teller(self.sight(audience)?);
        let done = &self.history.done;
        let at = done
            .iter()
            .rposition(|record| record.time == time && !teller.entries(record).is_empty());
        let at = at.ok_or_else(|| Error::not_found("journal entry", time))?;
        Ok(teller.page(done[..at].iter(), PAGE))
    }

    /// The Monitor's entries of one game session.
    pub fn session_journal(&self, number: u32) -> Result<Vec<Entry>> {
        let session = self.history.state.sessions.get(&number);
        let session = session.ok_or_else(|| Error::not_found("game session", number))?;
        let end = session
            .ended
            .as_ref()
            .map_or(u32::MAX, |(place, _)| place.0);
        let records = between(&self.history.done, session.started.0..=end);
        let mut page = self
            .teller(self.monitor_sight())
            .page(records.iter(), usize::MAX);
        // One record can end a game session and start the next.
        page.entries.retain(|entry| entry.session == Some(number));
        Ok(page.entries)
    }

    /// The entries that a command would write. Nothing is changed.
    pub fn preview(
        &mut self,
        command: Command,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<Vec<Entry>> {
        let (record, _) = self.decide(command, now, rng)?;
        let applied = record
            .placed()
            .try_for_each(|(place, event)| self.history.state.apply(place, event));
        let told = applied.map(|()| {
            self.teller(self.monitor_sight())
                .page([&record].into_iter(), PAGE)
                .entries
        });
        self.history.state.revert(record.sequence);
        Ok(told.unwrap_or_default())
    }

    pub(crate) fn teller<'a>(&'a self, sight: Sight<'a>) -> Teller<'a> {
        Teller {
            sight,
            done: &self.history.done,
        }
    }

    pub(super) fn latest_page(&self, sight: Sight) -> JournalPage {
        self.teller(sight).page(self.history.done.iter(), PAGE)
    }

    pub(super) fn whole_journal(&self, sight: Sight) -> Vec<Entry> {
        self.teller(sight)
            .page(self.history.done.iter(), usize::MAX)
            .entries
    }

    pub(super) fn journal_about(&self, sight: Sight, target: &Target) -> Vec<Entry> {
        let records = self
            .history
            .done
            .iter()
            .filter(|record| may_concern(record, target, sight));
        let mut entries = self.teller(sight).page(records, usize::MAX).entries;
        entries.retain(|entry| entry.about.contains(target));
        entries
    }
}

/// A quick first sieve, so that a page need not tell the whole journal.
fn may_concern(record: &Record, target: &Target, sight: Sight) -> bool {
    let concerns = |(place, event): (Place, &Event)| match (event, target) {
        (Event::Noted { writing, .. }, _) => {
            let writing = sight.state.rewriting(place).unwrap_or(writing);
            writing
                .iter()
                .any(|piece| matches!(piece, Piece::Link(linked) if linked == target))
        }
        (
            Event::Moved {
                cause: Some(cause), ..
            },
            _,
        ) if cause == target => true,
        (Event::Moved { objective, .. }, _) => {
            matches!(target, Target::Objective(id) if id == objective)
        }
        (Event::ActivityTested { objective, .. }, Target::Objective(id)) => id == objective,
        (Event::ActivityTested { legend, .. }, Target::Legend(id)) => id == legend,
        _ => true,
    };
    record.placed().any(concerns)
}
