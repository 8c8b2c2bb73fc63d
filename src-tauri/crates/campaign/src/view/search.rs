//! The Monitor's search, which ignores case and accents.
//!
//! It reads the events, and words only those that match, so there is no index to keep or warm.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Campaign,
    journal::{self, Entry},
    kernel::{Id, Position, Target},
    record::AnyEvent,
    state::State,
    writing::{Piece, Span, fold, fold_into},
};

const MAX_WORDS: usize = 16;
const MAX_NAMES: usize = 20;
const MAX_ENTRIES: usize = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Found {
    /// Legends, then objectives, each with its link.
    pub names: Vec<Span>,
    /// The newest first.
    pub entries: Vec<Entry>,
}

/// One bit for each word of the query.
type Matched = u32;

impl Campaign {
    /// Finds what holds every word of the query.
    pub fn search(&self, query: &str) -> Found {
        let Some(mut search) = Search::new(query, &self.history.state) else {
            return Found::default();
        };
        let names = search.names();
        let teller = self.teller(self.monitor_sight());
        let records = self.history.done.iter().rev();
        let events = records.flat_map(|record| {
            record
                .positioned()
                .rev()
                .map(move |(at, event)| (record, at, event))
        });
        let matches = events.filter(|(_, at, event)| search.event(*at, event) == search.all);
        let entries = matches.filter_map(|(record, at, _)| teller.entry_at(record, at));
        Found {
            names,
            entries: entries.take(MAX_ENTRIES).collect(),
        }
    }
}

struct Search<'a> {
    state: &'a State,
    words: Vec<String>,
    all: Matched,
    /// The things whose names, former ones too, hold a word.
    named: HashMap<Target, Matched>,
    folded: String,
}

impl<'a> Search<'a> {
    fn new(query: &str, state: &'a State) -> Option<Self> {
        let words: Vec<String> = query.split_whitespace().take(MAX_WORDS).map(fold).collect();
        let all = (1 << words.len()) - 1;
        let mut search = Self {
            state,
            words,
            all,
            named: HashMap::new(),
            folded: String::new(),
        };
        for thing in state.things() {
            let names = state
                .names_of(&thing.target)
                .chain([thing.name])
                .chain(thing.aliases);
            let matched = search.texts(names.map(|name| name.as_str()));
            search
                .named
                .extend((matched != 0).then_some((thing.target, matched)));
        }
        (all != 0).then_some(search)
    }

    fn names(&mut self) -> Vec<Span> {
        // A scene is found by its heading in the journal.
        let things = self.state.things().filter(|it| {
            !it.access.draft && !matches!(it.target, Target::Scene(_) | Target::Battle(_))
        });
        let found = things.filter(|it| {
            let texts = it.searched.into_iter().flatten().map(|text| text.as_str());
            self.target(&it.target) | self.texts(texts) == self.all
        });
        found
            .take(MAX_NAMES)
            .map(|it| Span::linked(it.name, it.target))
            .collect()
    }

    fn event(&mut self, at: Position, event: &AnyEvent) -> Matched {
        let (state, about) = (self.state, event.about());
        let named = |kind: fn(Id) -> Target, id: Option<&Id>| {
            id.filter(|_| !self.named.is_empty())
                .map_or(0, |id| self.target(&kind(id.clone())))
        };
        let mut matched =
            named(Target::Objective, about.objective()) | named(Target::Legend, about.legend());
        matched |= match state.rewriting(at).or(about.writing()) {
            Some(writing) => writing.iter().fold(0, |matched, piece| match piece {
                Piece::Text(text) => matched | self.texts([text.as_str()]),
                Piece::Link(target) => matched | self.target(target),
            }),
            None => self.texts(about.remark().map(|remark| remark.as_str())),
        };
        journal::search_words(state, event, &mut |words| {
            matched |= self.texts(words.iter().copied())
        });
        matched
    }

    fn target(&self, target: &Target) -> Matched {
        self.named.get(target).copied().unwrap_or(0)
    }

    fn texts<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> Matched {
        let mut matched = 0;
        for text in texts.into_iter().filter(|text| !text.is_empty()) {
            fold_into(text, &mut self.folded);
            for (bit, word) in self.words.iter().enumerate() {
                matched |= Matched::from(self.folded.contains(word.as_str())) << bit;
            }
        }
        matched
    }
}
