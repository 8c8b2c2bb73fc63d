//! What the Monitor can do with an entry, and how much of it players get.

use serde::Serialize;
use ts_rs::TS;

use super::{Entry, EntryKind, Facts, Teller};
use crate::{
    corrections::{Numbers, decide::numbers_of},
    kernel::{Audience, Id, Position, Visibility},
    record::{AnyEvent, Record},
    sight::Sight,
    writing::{self, plain},
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Handles {
    /// Who else reads it. A veiled objective's hidden entries are `secret`.
    pub visibility: Visibility,
    /// The sentence and remark that those readers get, if it is not the Monitor's own.
    pub players_get: Option<String>,
    /// Whether `edit_entry` takes a `visibility`.
    pub can_hide: bool,
    /// What revealing returns it to.
    pub when_seen: Visibility,
    /// Who reads a note while it is personal.
    pub legends: Vec<Id>,
    pub can_correct: bool,
    /// What `correct` can put right, as it was entered.
    pub numbers: Numbers,
    /// The text that `edit_entry` replaces: a note's Markdown, a title, or the remark.
    pub text: String,
}

impl Teller<'_> {
    pub(super) fn handles(
        &self,
        entry: &Entry,
        record: &Record,
        at: Position,
        event: &AnyEvent,
    ) -> Handles {
        let state = self.sight.state;
        let text = match (state.note_of(at, event), entry.kind) {
            (Some(writing), _) => writing::source(writing, state),
            (_, EntryKind::SessionStarted | EntryKind::Scene) => plain(&entry.text),
            _ => entry.remark.clone(),
        };
        let (visibility, players_get) =
            self.readers((&entry.facts, &entry.remark), record, at, event);
        Handles {
            visibility,
            players_get,
            can_hide: entry.kind == EntryKind::Scene || event.about().own_visibility().is_some(),
            when_seen: state.when_seen(at, event),
            legends: event.about().readers().to_vec(),
            can_correct: !entry.corrected && event.about().is_correctable(),
            numbers: if entry.corrected {
                Numbers::default()
            } else {
                numbers_of(event)
            },
            text,
        }
    }

    /// Telling an entry a second time, to players, is the one sure way to know what they get.
    pub(super) fn readers(
        &self,
        own: (&Facts, &str),
        record: &Record,
        at: Position,
        event: &AnyEvent,
    ) -> (Visibility, Option<String>) {
        let state = self.sight.state;
        let told_to = |audience: &Audience| {
            let teller = Teller {
                sight: Sight::new(state, audience),
                ..*self
            };
            let facts = teller.facts(record, at, event)?;
            Some(unlike(own, (&facts, &teller.remark(at, event))))
        };
        if let Some(players_get) = told_to(&Audience::Players) {
            let thing = event.about().shown_with().and_then(|it| state.thing(&it));
            return (
                thing.map_or(Visibility::Public, |it| it.access.visibility),
                players_get,
            );
        }
        let told_alone = |legend: &Id| told_to(&Audience::Legend(legend.clone()));
        match state.legends.keys().find_map(told_alone) {
            Some(players_get) => (Visibility::Personal, players_get),
            None => (Visibility::Secret, None),
        }
    }
}

/// The words for these facts and this remark, unless they are the Monitor's own.
fn unlike(own: (&Facts, &str), (facts, remark): (&Facts, &str)) -> Option<String> {
    if own == (facts, remark) {
        return None;
    }
    let text = facts.sentence();
    (remark != own.1 || text != own.0.sentence())
        .then(|| format!("{} {remark}", plain(&text)).trim_end().to_owned())
}
