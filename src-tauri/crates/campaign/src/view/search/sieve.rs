//! Each record's words, as the Monitor reads them. An entry that lacks a word here is never told for a search.

use prose::fold_into;
use rayon::prelude::*;

use crate::{
    Campaign,
    history::Volume,
    journal::{self, Teller},
    record::{AnyEvent, Piece, Record},
    writing::Span,
};

/// How many volumes are brought up to date together, on every core.
const AT_ONCE: usize = 8;

impl Campaign {
    /// Words the whole journal now, so that no search has to.
    pub fn prepare_search(&self) {
        self.sift(|_, _| true);
    }

    /// Shows `read` each volume with its records, the newest first, for as long as it asks for more.
    pub(super) fn sift(&self, mut read: impl FnMut(&Volume, &[Record]) -> bool) {
        let mut kept = self.history.search_cache.lock();
        let records = self.history.done.chunks(Volume::RECORDS);
        kept.resize_with(records.len(), Volume::default);
        let mut volumes: Vec<_> = kept.iter_mut().zip(records).rev().collect();
        for volumes in volumes.chunks_mut(AT_ONCE) {
            let stale = volumes.iter_mut().filter(|(volume, records)| {
                !records
                    .last()
                    .is_some_and(|it| volume.ends_with(it.sequence))
            });
            let stale: Vec<_> = stale.collect();
            (stale.into_par_iter()).for_each(|(volume, records)| self.word(volume, records));
            if !volumes
                .iter()
                .all(|(volume, records)| read(volume, records))
            {
                return;
            }
        }
    }

    fn word(&self, volume: &mut Volume, records: &[Record]) {
        let teller = Teller {
            last_hanging: Some(&Default::default()),
            ..self.teller(self.monitor_sight())
        };
        let (mut all, mut folded) = (String::new(), String::new());
        let kept = volume.keep(records.iter().map(|it| it.sequence));
        for record in &records[kept..] {
            all.clear();
            let mut add = |text: &str| all.extend([text, "\n"]);
            for (at, event) in record.positioned() {
                // As first typed, since an edit can be undone.
                typed(event.about().writing().map(|it| &**it), event, &mut add);
                journal::search_words(teller.sight.state, event, &mut |words| {
                    words.iter().copied().for_each(&mut add)
                });
                if let Some(said) = teller.said(record, at, event) {
                    said_words(&said.text, &said.lines).for_each(&mut add);
                }
            }
            fold_into(&all, &mut folded);
            volume.push(
                record.sequence,
                &folded,
                !record.events.iter().all(is_settled),
            );
        }
        volume.folded.shrink_to_fit();
    }
}

fn is_settled(event: &AnyEvent) -> bool {
    use AnyEvent::{Legends, Notes, Objectives, Offers, Owed};
    matches!(
        event,
        Objectives(_) | Notes(_) | Legends(_) | Owed(_) | Offers(_)
    )
}

/// A note, or else the reason that came with an event.
pub(super) fn typed(writing: Option<&[Piece]>, event: &AnyEvent, add: &mut impl FnMut(&str)) {
    match writing {
        Some(writing) => writing.iter().for_each(|piece| {
            if let Piece::Text(text) = piece {
                add(text);
            }
        }),
        None => add(event.about().remark().map_or("", |it| it)),
    }
}

/// A name is not found in every recap that lists it.
pub(super) fn said_words<'s>(
    text: &'s [Span],
    lines: &'s [Vec<Span>],
) -> impl Iterator<Item = &'s str> {
    let lines = lines.iter().flatten().filter(|span| span.link.is_none());
    text.iter().chain(lines).map(|span| span.text.as_str())
}
