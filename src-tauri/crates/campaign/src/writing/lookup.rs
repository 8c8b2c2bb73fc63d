//! What a link could mean, and which of those things it most likely does.

use std::cmp::Reverse;

use prose::{Link, Spelling, fold, name_key};

use crate::{
    kernel::{Target, Text},
    sight::Sight,
    state::State,
    thing::{Naming, Thing},
};

pub(super) struct Candidate<'a> {
    pub thing: Thing<'a>,
    /// Its name is empty when the link gives the thing's id.
    pub spelling: Spelling<'a>,
    /// The record in which the thing was given this name.
    pub since: u32,
    /// How many more literal readings the link has.
    looseness: usize,
}

/// The likeliest first. Among namesakes that is one that the table sees, so that a secret captures
/// no link, then one whose name it is today, then an open one, then the newest.
pub(super) fn candidates<'a>(state: &'a State, link: &'a Link) -> Vec<Candidate<'a>> {
    let mut found = by_id(state, link);
    for (looseness, spelling) in link.spellings().into_iter().enumerate() {
        found.extend(namings(state, spelling.name).iter().filter_map(|naming| {
            Some(Candidate {
                thing: state.thing(&naming.target)?,
                spelling,
                since: naming.since,
                looseness: looseness + 1,
            })
        }));
    }
    if found.len() > 1 {
        let table = Sight::of_players(state);
        let label = link.words_and_id().map(|(words, _)| fold(words));
        found.reverse();
        found.sort_by_cached_key(|it| {
            let (shown, name) = (table.shows(it.thing.access), Some(fold(it.thing.name)));
            // Things of two kinds may share an id, and then the words tell them apart.
            let exact = name == label || name == Some(fold(it.spelling.name));
            let standing = (
                shown || !it.thing.name_is_secret,
                it.is_current(),
                exact,
                weight(&it.thing),
                shown,
                !it.thing.is_over,
            );
            (it.looseness, Reverse(standing))
        });
    }
    found
}

pub(super) fn namings<'a>(state: &'a State, name: &str) -> &'a [Naming] {
    state.names.get(&name_key(name).into())
}

/// `[[words|id]]` shows the thing's name, and `[[kind:id|words]]` the words.
fn by_id<'a>(state: &'a State, link: &'a Link) -> Vec<Candidate<'a>> {
    let candidate = |thing: Thing<'a>, alias| Candidate {
        since: state
            .versions
            .get(&thing.target)
            .first()
            .map_or(0, |it| it.since),
        thing,
        spelling: Spelling {
            name: "",
            heading: None,
            alias,
        },
        looseness: 0,
    };
    if let Some((kind, id)) = link.address().split_once(':')
        && let Some(thing) = state.things_with_id(id).find(|it| it.target.kind() == kind)
    {
        return vec![candidate(thing, link.alias())];
    }
    let things = link.words_and_id().into_iter();
    let things = things.flat_map(|(_, id)| state.things_with_id(id));
    things.map(|thing| candidate(thing, None)).collect()
}

/// A scene is often named after the place or the deed that a link is meant for.
fn weight(thing: &Thing) -> u8 {
    match thing.target {
        Target::Legend(_) => 3,
        Target::Battle(_) => 1,
        Target::Scene(_) => 0,
        _ => 2,
    }
}

impl Candidate<'_> {
    pub fn is_by_id(&self) -> bool {
        self.looseness == 0
    }

    /// What the link shows to one who sees the thing.
    pub fn words(&self) -> String {
        let by_alias = !self.is(self.thing.name) && self.thing.aliases.iter().any(|it| self.is(it));
        self.spelling.words(if by_alias {
            self.spelling.name
        } else {
            self.thing.name
        })
    }

    /// Whether an audience can know the thing by the name that was typed.
    pub fn is_known_to(&self, sight: Sight) -> bool {
        sight.shows(self.thing.access) && (self.is_current() || self.was_seen_by(sight, 0))
    }

    /// Whether an audience saw the thing under this name at any time after a record.
    pub fn was_seen_by(&self, sight: Sight, after: u32) -> bool {
        let versions = sight.state.versions.get(&self.thing.target);
        let then = versions.partition_point(|it| it.since <= after);
        let mut since = versions[then.saturating_sub(1)..].iter();
        since.any(|it| sight.shows(it.access()) && self.is(&it.name))
    }

    fn is_current(&self) -> bool {
        self.is(self.thing.name) || self.thing.aliases.iter().any(|it| self.is(it))
    }

    fn is(&self, name: &Text) -> bool {
        self.is_by_id() || name_key(name) == name_key(self.spelling.name)
    }
}
