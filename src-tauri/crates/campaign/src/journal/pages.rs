//! The journal by the page, by the game session, and for one thing.

use jiff::Timestamp;

use super::{Entry, JournalPage, Teller};
use crate::{
    Campaign,
    history::between,
    kernel::{Audience, Error, Position, Result, Target},
    objectives,
    past_sessions::view::{by_date, is_past},
    record::{AnyEvent, Record},
    sight::Sight,
    writing,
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
            .rposition(|record| record.time == time && teller.tells_of(record));
        let at = at.ok_or_else(|| Error::not_found("journal entry", time))?;
        Ok(teller.page(done[..at].iter(), PAGE))
    }

    pub(crate) fn teller<'a>(&'a self, sight: Sight<'a>) -> Teller<'a> {
        Teller {
            sight,
            done: &self.history.done,
            last_hanging: None,
        }
    }

    pub(crate) fn latest_page(&self, sight: Sight) -> JournalPage {
        self.teller(sight).page(self.history.done.iter(), PAGE)
    }

    /// Two threads tell half each. They meet at the start of a game session, which no run of ticks crosses.
    pub(crate) fn whole_journal(&self, sight: Sight) -> Vec<Entry> {
        let (done, sessions) = (&self.history.done, &sight.state.story.sessions);
        let middle = sessions.values().nth(sessions.len() / 2);
        let middle = middle.map_or(0, |it| it.started.0);
        let (earlier, later) = done.split_at(done.partition_point(|it| it.sequence < middle));
        let tell = |records: &[Record]| self.teller(sight).all(records.iter());
        let (mut entries, later) = rayon::join(|| tell(earlier), || tell(later));
        entries.extend(later);
        by_date(&self.teller(sight), entries)
    }

    /// A scene's page is what happened while it ran. Any other's is what names it.
    pub(crate) fn journal_about(&self, sight: Sight, target: &Target) -> Vec<Entry> {
        let (teller, done) = (self.teller(sight), &self.history.done);
        if let Target::Scene(id) = target
            && let Some(scene) = sight.state.story.scenes.get(id)
        {
            let last = scene.ended.map_or(u32::MAX, |at| at.0 - 1);
            let mut entries = teller.all(between(done, scene.started.0 + 1..=last).iter());
            entries.retain(|entry| !is_past(entry));
            return entries;
        }
        let mut entries = teller.all(
            done.iter()
                .filter(|record| may_concern(record, target, sight)),
        );
        entries.retain(|entry| entry.about.contains(target));
        by_date(&teller, entries)
    }
}

/// A quick first sieve, so that a page need not tell the whole journal.
fn may_concern(record: &Record, target: &Target, sight: Sight) -> bool {
    use objectives::Event::{ActivityTested, Moved};

    let concerns = |(at, event): (Position, &AnyEvent)| {
        if let Some(writing) = sight.state.note_of(at, event) {
            return writing::may_mention(writing, sight, target);
        }
        if let Target::Page(id) = target {
            return matches!(event, AnyEvent::Pages(event) if event.page() == id);
        }
        let AnyEvent::Objectives(event) = event else {
            return true;
        };
        match (event, target) {
            (
                Moved {
                    cause: Some(cause), ..
                },
                _,
            ) if cause == target => true,
            (Moved { .. } | ActivityTested { .. }, Target::Objective(id)) => id == event.id(),
            (ActivityTested { legend, .. }, Target::Legend(id)) => id == legend,
            (Moved { .. } | ActivityTested { .. }, _) => false,
            _ => true,
        }
    };
    record.by.is_some() || record.positioned().any(concerns)
}
