//! Gives each link of a text its thing, when the text is written.

use std::collections::HashSet;

use prose::Link;

use super::{
    lookup::{Candidate, candidates},
    pictures, typed,
};
use crate::{
    kernel::{Audience, Error, Result, Target, Text, check, limits},
    record::{Piece, Writing},
    sight::Sight,
    state::State,
};

/// A note of the Monitor's, in place of what was `already` there.
pub(crate) fn resolve(state: &State, text: &str, already: &[Piece]) -> Result<Writing> {
    resolve_as(Sight::new(state, &Audience::Monitor), text, already)
}

/// A note by one who may link only to what they see. Any other name is unknown to them.
pub(crate) fn resolve_as(writer: Sight, text: &str, already: &[Piece]) -> Result<Writing> {
    let text = check::filled("A note", check::passage("A note", text)?)?;
    write(writer, "A note", &text, already)
}

/// Any text, even an empty one, whose length has been checked. `what` opens a refusal.
pub(crate) fn write(writer: Sight, what: &str, text: &str, already: &[Piece]) -> Result<Writing> {
    if prose::nesting(text) > limits::NOTE_NESTING {
        return Err(Error::over_limit(format!(
            "{what}'s quotes, lists and emphasis nest at most {} deep.",
            limits::NOTE_NESTING
        )));
    }
    let read = read_as_words(already);
    let pictures = pictures::bind(writer, text, already);
    let is_tick =
        !pictures.is_empty() && differ_by_ticks(text, &typed::source(already, writer.state));
    let written = Binder::new(writer, already, read).bind(text, pictures);
    Ok(match is_tick {
        true => pictures::with_only_those_of(already, &written),
        false => written,
    })
}

fn differ_by_ticks(new: &str, old: &str) -> bool {
    let blank = |text: &str| text.replace("[x]", "[ ]").replace("[X]", "[ ]");
    new != old && new.len() == old.len() && blank(new) == blank(old)
}

/// A text that players are about to read for the first time. Its links may name things that
/// were made after it was written, and those must not be given away. Its pictures may have come since.
pub(crate) fn read_again(state: &State, writing: &Writing) -> Writing {
    let monitor = Sight::new(state, &Audience::Monitor);
    let writing = &pictures::with_those_since(monitor, writing);
    let links = typed::links_for_players(writing);
    let is_new = |link: &Link| !is_bound(writing, link) && !candidates(state, link).is_empty();
    if !links.iter().any(is_new) {
        return writing.clone();
    }
    let pictures = writing
        .iter()
        .filter(|it| matches!(it, Piece::Shows { .. }));
    Binder::new(monitor, writing, HashSet::new())
        .bind(&typed::source(writing, state), pictures.cloned().collect())
}

fn is_bound(writing: &[Piece], link: &Link) -> bool {
    let binds =
        |it: &Piece| matches!(it, Piece::Names { typed, to: Some(_) } if typed == link.typed());
    writing.iter().any(binds)
}

/// The links that named nothing, so that players may have read their words.
fn read_as_words(writing: &[Piece]) -> HashSet<Text> {
    let unknown = writing.iter().filter_map(|piece| match piece {
        Piece::Names { typed, to: None } => Some(typed.as_str()),
        _ => None,
    });
    let unknown: HashSet<_> = unknown.collect();
    let links = typed::links_for_players(writing);
    let read = links.iter().map(Link::typed);
    read.filter(|it| unknown.contains(it))
        .map(Text::from)
        .collect()
}

struct Binder<'a> {
    writer: Sight<'a>,
    already: &'a [Piece],
    linked: HashSet<&'a Target>,
    read_as_words: HashSet<Text>,
}

impl<'a> Binder<'a> {
    fn new(writer: Sight<'a>, already: &'a [Piece], read_as_words: HashSet<Text>) -> Self {
        Self {
            writer,
            already,
            linked: already.iter().filter_map(Piece::target).collect(),
            read_as_words,
        }
    }

    fn bind(&self, text: &str, pictures: Vec<Piece>) -> Writing {
        let (mut pieces, mut from, mut kept) = (Vec::new(), 0, Vec::new());
        for link in prose::links(text) {
            match self.bare(&link, &text[link.range.clone()]) {
                Some(target) => {
                    let before = Piece::Text(text[from..link.range.start].into());
                    pieces.extend([before, Piece::Link(target)]);
                    from = link.range.end;
                }
                None => kept.push(link),
            }
        }
        pieces.push(Piece::Text(text[from..].into()));
        pieces.extend(pictures);
        // A hidden passage within a link leaves players another link than the Monitor reads.
        if prose::may_hide(text) {
            kept.extend(typed::links_for_players(&pieces));
        }
        let mut done = HashSet::new();
        for link in kept.iter().filter(|link| done.insert(link.typed())) {
            let mut targets: Vec<_> = self.targets(link).into_iter().map(Some).collect();
            targets.extend(targets.is_empty().then_some(None));
            let typed = Text::from(link.typed());
            pieces.extend(targets.into_iter().map(|to| Piece::Names {
                typed: typed.clone(),
                to,
            }));
        }
        pieces.into()
    }

    /// The thing of a link whose typed words will never be wanted again.
    fn bare(&self, link: &Link, typed: &str) -> Option<Target> {
        let best = self.candidates(link).into_iter().next()?;
        let Candidate {
            thing, spelling, ..
        } = best;
        let never_as_typed = thing.name_is_secret || matches!(thing.target, Target::Legend(_));
        let plain = (spelling.alias, spelling.heading) == (None, None)
            && !typed.contains(['%', '<', '>', '`', '\n']);
        (never_as_typed && plain).then_some(thing.target)
    }

    /// While a page is hidden, its link reads as if there were no such page. So what the link
    /// would then name is kept too.
    fn targets(&self, link: &Link) -> Vec<Target> {
        let found = self.candidates(link);
        if found.is_empty() {
            // A discarded draft's name is as secret as it was.
            let old = self
                .already
                .iter()
                .filter(|it| is_bound(std::slice::from_ref(it), link));
            return old.filter_map(Piece::target).cloned().collect();
        }
        let pages = found
            .iter()
            .take_while(|it| matches!(it.thing.target, Target::Page(_)))
            .count();
        let (likeliest, mut kept) = (found.into_iter().take(pages + 1), HashSet::new());
        likeliest
            .map(|it| it.thing.target)
            .filter(|it| kept.insert(it.clone()))
            .collect()
    }

    fn candidates<'l>(&self, link: &'l Link) -> Vec<Candidate<'l>>
    where
        'a: 'l,
    {
        let table = Sight::of_players(self.writer.state);
        let mut found = candidates(self.writer.state, link);
        if !self.writer.is_monitor() {
            found.retain(|it| it.is_known_to(self.writer));
        }
        if self.read_as_words.contains(link.typed()) {
            found.retain(|it| it.is_known_to(table));
        }
        // Editing a text does not move its links to a newer namesake.
        found.sort_by_key(|it| (!it.is_by_id(), !self.linked.contains(&it.thing.target)));
        found
    }
}
