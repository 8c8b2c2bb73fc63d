//! The Monitor's search, which ignores case and accents.
//!
//! It reads the events, and words only those that match, so there is no index to keep or warm.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::char::decompose_compatible;

use super::{Entry, Span};
use crate::{
    Campaign, Ending, Id, Presence, Target,
    event::{Change, Event, Piece, Stat},
    id::Place,
    state::State,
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
        let state = &self.history.state;
        let Some(mut search) = Search::new(query, state) else {
            return Found::default();
        };
        let names = search.names();
        let teller = self.teller(self.monitor_sight());
        let events = self.history.done.iter().rev().flat_map(|record| {
            record
                .placed()
                .rev()
                .map(move |(place, event)| (record, place, event))
        });
        let matches = events.filter(|(_, place, event)| search.event(*place, event) == search.all);
        let entries = matches.filter_map(|(record, place, _)| teller.entry_at(record, place));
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
    objectives: HashMap<&'a Id, Matched>,
    legends: HashMap<&'a Id, Matched>,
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
            objectives: HashMap::new(),
            legends: HashMap::new(),
            folded: String::new(),
        };
        for (id, objective) in state.objectives.iter() {
            let former = objective
                .past
                .titles
                .iter()
                .map(|(_, title)| title.as_str());
            let matched = search.texts(former.chain([objective.brief.title.as_str()]));
            search
                .objectives
                .extend((matched != 0).then_some((id, matched)));
        }
        for (id, legend) in state.legends.iter() {
            let matched = search.texts([legend.profile.name.as_str()]);
            search
                .legends
                .extend((matched != 0).then_some((id, matched)));
        }
        (all != 0).then_some(search)
    }

    fn names(&mut self) -> Vec<Span> {
        let state = self.state;
        let legends = state.legends.iter().map(|(id, it)| {
            let texts = [&it.profile.name, &it.profile.player]
                .into_iter()
                .chain(&it.conditions);
            (
                Target::Legend(id.clone()),
                &it.profile.name,
                texts.map(|text| text.as_str()).collect::<Vec<_>>(),
            )
        });
        let objectives = state
            .objectives
            .iter()
            .rev()
            .filter(|(_, it)| !it.is_draft())
            .map(|(id, it)| {
                let brief = &it.brief;
                (
                    Target::Objective(id.clone()),
                    &brief.title,
                    vec![brief.consequence.as_str(), brief.private_notes.as_str()],
                )
            });
        let found = legends.chain(objectives).filter(|(target, _, texts)| {
            self.target(target) | self.texts(texts.iter().copied()) == self.all
        });
        found
            .take(MAX_NAMES)
            .map(|(target, name, _)| Span {
                text: name.to_string(),
                link: Some(target),
            })
            .collect()
    }

    fn event(&mut self, place: Place, event: &Event) -> Matched {
        let state = self.state;
        let named = |names: &HashMap<&Id, Matched>, id: Option<&Id>| {
            id.and_then(|id| names.get(id).copied()).unwrap_or(0)
        };
        let subjects =
            named(&self.objectives, event.objective()) | named(&self.legends, event.legend());
        let typed = match (state.rewriting(place), event) {
            (Some(writing), _) | (None, Event::Noted { writing, .. }) => {
                writing.iter().fold(0, |matched, piece| match piece {
                    Piece::Text(text) => matched | self.texts([text.as_str()]),
                    Piece::Link(target) => matched | self.target(target),
                })
            }
            (None, _) => self.texts(event.remark().map(|remark| remark.as_str())),
        };
        let battle = match event {
            Event::Wargame(event) => self.texts(event.search_words(state)),
            _ => 0,
        };
        subjects | typed | battle | self.texts(wording(event, state))
    }

    fn target(&mut self, target: &Target) -> Matched {
        match target {
            Target::Objective(id) => self.objectives.get(id).copied().unwrap_or(0),
            Target::Legend(id) => self.legends.get(id).copied().unwrap_or(0),
            Target::Battle(_) => self.texts(self.state.name_of(target).map(|name| name.as_str())),
        }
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

/// The game's words for an event, and the names and titles that it holds.
fn wording<'a>(event: &'a Event, state: &'a State) -> [&'a str; 3] {
    match event {
        Event::Begun { brief, .. } => {
            ["new objective", brief.difficulty.name(), &brief.consequence]
        }
        Event::Changed { change, .. } => match &**change {
            Change::Consequence(consequence) => ["consequence", consequence, ""],
            Change::Deadline(Some(deadline)) => ["deadline", &deadline.words, ""],
            Change::Difficulty { to, .. } => ["difficulty", to.name(), ""],
            _ => [""; 3],
        },
        Event::ActivityTested { test, activity, .. } => {
            ["activity test", test.outcome.name(), activity]
        }
        Event::ProgressTested { outcome, .. } => ["progress test", outcome.name(), ""],
        Event::DoubledDown { difficulty, .. } => ["double down", difficulty.name(), ""],
        Event::Ended { ending, .. } if ending.is_completion() => ["completed", "", ""],
        Event::Ended {
            ending: Ending::GaveUp,
            consequence,
            ..
        } => ["failed give up", consequence, ""],
        Event::Ended {
            ending: Ending::Abandoned,
            consequence,
            ..
        } => ["failed abandoned", consequence, ""],
        Event::Ended { consequence, .. } => ["failed", consequence, ""],
        Event::Twisted { .. } => ["twist", "", ""],
        Event::Reopened { .. } => ["reopened", "", ""],
        Event::CountedDown { .. } => ["deadline", "", ""],
        Event::Rewarded { .. } => ["reward legend skill", "", ""],
        Event::StabilityTested {
            test, shaken, to, ..
        } => {
            let state = if *to == 0 {
                "broken"
            } else if *shaken {
                "shaken"
            } else {
                ""
            };
            [
                "stability test",
                test.as_ref()
                    .map_or("after the fumble it is an automatic failure", |test| {
                        test.outcome.name()
                    }),
                state,
            ]
        }
        Event::Adjusted {
            stat: Stat::Stability,
            ..
        } => ["stability", "", ""],
        Event::Adjusted {
            stat: Stat::LegendSkill,
            ..
        } => ["legend skill", "", ""],
        Event::LegendJoined { .. } => ["joins the party", "", ""],
        Event::PresenceChanged {
            to: Presence::Dead, ..
        } => ["dead dies", "", ""],
        Event::PresenceChanged {
            to: Presence::Retired,
            ..
        } => ["retired retires", "", ""],
        Event::PresenceChanged { to, .. } => [to.name(), "", ""],
        Event::ConditionGained { condition, .. } | Event::ConditionCleared { condition, .. } => {
            ["condition", condition, ""]
        }
        Event::SessionStarted { number, .. } => [
            "game session",
            state.sessions.get(number).map_or("", |it| &it.title),
            "",
        ],
        Event::SceneStarted { scene, mode, .. } => [
            "scene",
            mode.name(),
            state.scenes.get(scene).map_or("", |it| &it.title),
        ],
        Event::Rolled { dice, .. } => ["roll", dice, ""],
        Event::RulesChanged(_) => ["house rules", "", ""],
        _ => [""; 3],
    }
}

/// Text without case or accents.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::new();
    fold_into(text, &mut folded);
    folded
}

fn fold_into(text: &str, folded: &mut String) {
    folded.clear();
    if text.is_ascii() {
        folded.push_str(text);
    } else {
        for part in text.split_inclusive(|letter: char| !letter.is_ascii()) {
            let mut letters = part.chars();
            let last = letters.next_back();
            folded.push_str(letters.as_str());
            last.into_iter().for_each(|last| {
                decompose_compatible(last, |part| {
                    part.to_lowercase()
                        .for_each(|letter| push_bare(letter, folded))
                })
            });
        }
    }
    folded.make_ascii_lowercase();
}

fn push_bare(letter: char, folded: &mut String) {
    match letter {
        '\u{300}'..='\u{36f}' => {}
        '’' | '‘' => folded.push('\''),
        // Unicode does not split these into a letter and an accent.
        'ß' => folded.push_str("ss"),
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'đ' => folded.push('d'),
        'ı' => folded.push('i'),
        'ς' => folded.push('σ'),
        letter => folded.push(letter),
    }
}
