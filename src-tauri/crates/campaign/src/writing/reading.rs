//! What each link of a text is to one audience, today.

use std::{borrow::Cow, collections::HashMap};

use prose::Link;

use super::{
    lookup::{Candidate, candidates, namings},
    typed::{pinned, unpinned},
};
use crate::{kernel::Target, record::Piece, sight::Sight};

pub(crate) enum Read<'a> {
    /// Markdown as it was typed.
    Text(&'a str),
    /// A link that works, and its words.
    Link(Target, String),
    /// A link to a thing that is not in this audience's story, and what they read in its place.
    Withheld(Target, String),
    /// A link that names nothing, as far as this audience knows, and how it was typed.
    Unknown(&'a Link, &'a str),
}

pub(crate) struct Reader<'a> {
    writing: &'a [Piece],
    sight: Sight<'a>,
    /// The record that put it in the journal, or 0.
    noted: u32,
    /// What each typed link named when it was written.
    named: HashMap<&'a str, Vec<&'a Target>>,
}

impl<'a> Reader<'a> {
    pub fn new(writing: &'a [Piece], sight: Sight<'a>, noted: u32) -> Self {
        let mut named: HashMap<_, Vec<_>> = HashMap::new();
        for piece in writing {
            if let Piece::Names { typed, to } = piece {
                named.entry(typed.as_str()).or_default().extend(to);
            }
        }
        Self {
            writing,
            sight,
            noted,
            named,
        }
    }

    /// Goes through the text. Hidden passages are cut here, before a single link is looked at.
    pub fn read(&self, mut each: impl FnMut(Read)) {
        let whole = pinned(self.writing);
        let text = if self.sight.is_monitor() {
            Cow::Borrowed(&*whole)
        } else {
            prose::for_players(&whole)
        };
        let mut from = 0;
        for link in prose::links(&text) {
            let typed = &text[link.range.clone()];
            // The Monitor's text is read again for its hidden passages, so their marks must stay.
            if self.sight.is_monitor() && ["%%", "<!", "->"].iter().any(|it| typed.contains(it)) {
                continue;
            }
            self.between_links(&text[from..link.range.start], &mut each);
            each(self.link(&link).unwrap_or(Read::Unknown(&link, typed)));
            from = link.range.end;
        }
        self.between_links(&text[from..], &mut each);
    }

    /// The thing that one of the text's links names for this audience.
    pub fn target(&self, link: &Link) -> Option<Target> {
        match self.link(link)? {
            Read::Link(target, _) | Read::Withheld(target, _) => Some(target),
            _ => None,
        }
    }

    fn between_links(&self, text: &str, each: &mut impl FnMut(Read)) {
        for (text, target) in unpinned(text, self.writing) {
            each(Read::Text(text));
            if let Some(target) = target.cloned() {
                each(match self.sight.state.thing(&target) {
                    Some(it) if self.sight.shows(it.access) => {
                        Read::Link(target, it.name.to_string())
                    }
                    Some(it) if self.sight.is_monitor() => {
                        Read::Withheld(target, it.name.to_string())
                    }
                    _ => Read::Withheld(target, "…".into()),
                });
            }
        }
    }

    pub(super) fn link(&self, link: &Link) -> Option<Read<'static>> {
        let sight = self.sight;
        let (mut found, named) = (candidates(sight.state, link), self.named.get(link.typed()));
        // A hidden page is no page at all.
        found.retain(|it| {
            it.thing.name_is_secret || sight.is_monitor() || sight.shows(it.thing.access)
        });
        let bound = named.into_iter().flatten();
        let bound = bound.filter_map(|to| found.iter().find(|it| it.thing.target == **to));
        // Format 1 kept a link with an alias, or one to a drafted battle, as plain text.
        let meant = |it: &&Candidate| named.is_none() && it.since <= self.noted;
        let made_since = |it: &&Candidate| {
            sight.is_monitor() || it.is_known_to(sight) || it.was_seen_by(sight, self.noted)
        };
        let mut chosen = bound.chain(found.iter().filter(meant));
        let Some(it) = chosen.next().or_else(|| found.iter().find(made_since)) else {
            return self.discarded(link, named?);
        };
        let target = it.thing.target.clone();
        Some(if sight.shows(it.thing.access) {
            Read::Link(target, it.words())
        } else if sight.is_monitor() {
            Read::Withheld(target, it.words())
        } else {
            Read::Withheld(target, in_place_of_title(link, it.spelling.alias))
        })
    }

    /// A draft that was discarded never became less secret.
    fn discarded(&self, link: &Link, named: &[&Target]) -> Option<Read<'static>> {
        let spellings = link.spellings();
        let namings = spellings
            .iter()
            .flat_map(|it| namings(self.sight.state, it.name));
        let mut secrets = namings.filter(|it| it.is_secret && !self.sight.is_monitor());
        let target = &secrets.find(|it| named.contains(&&it.target))?.target;
        let alias = link.alias().filter(|alias| *alias != &**target.id());
        Some(Read::Withheld(
            target.clone(),
            in_place_of_title(link, alias),
        ))
    }
}

/// What players read for a link to something whose title is hidden.
pub(super) fn in_place_of_title(link: &Link, alias: Option<&str>) -> String {
    alias
        .filter(|_| !link.repeats_itself())
        .unwrap_or("…")
        .to_owned()
}

/// Whether all of a text is hidden from an audience.
pub(crate) fn is_blank_for(writing: &[Piece], sight: Sight) -> bool {
    !sight.is_monitor() && prose::for_players(&pinned(writing)).trim().is_empty()
}

/// Whether a link names whatever bears its name today, as far as an audience knows.
pub(crate) fn is_loose(piece: &Piece, sight: Sight) -> bool {
    matches!(piece, Piece::Names { to, .. } if !to.as_ref().is_some_and(|to| sight.sees_target(to)))
}

/// A quick first sieve that does not read the text: without this, it has no link to the thing.
/// The link may yet be in a hidden passage, which only [`super::Prose`] can tell.
pub(crate) fn may_mention(writing: &[Piece], sight: Sight, target: &Target) -> bool {
    let state = sight.state;
    let has_names = matches!(writing.last(), Some(Piece::Names { .. }));
    writing.iter().any(|piece| match piece {
        _ if piece.target() == Some(target) => true,
        Piece::Text(text) => !has_names && prose::may_link(text),
        Piece::Names { typed, .. } if is_loose(piece, sight) => {
            let link = Link::new(typed);
            let spellings = link.spellings();
            let mut namings = spellings.iter().flat_map(|it| namings(state, it.name));
            typed.contains(&**target.id()) || namings.any(|it| it.target == *target)
        }
        _ => false,
    })
}
