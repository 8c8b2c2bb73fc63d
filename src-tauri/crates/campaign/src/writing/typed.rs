//! A stored text put together again.

use std::{borrow::Cow, collections::HashMap};

use prose::{Link, name_key};

use super::lookup::candidates;
use crate::{kernel::Target, record::Piece, state::State, thing::Thing};

/// Stands on both sides of a [`Piece::Link`]'s index. No typed text holds it.
const PIN: char = '\u{1}';

/// The text with a pin for each [`Piece::Link`], since a name must not be read for marks.
pub(super) fn pinned(writing: &[Piece]) -> Cow<'_, str> {
    let mut text = Cow::Borrowed("");
    for (index, piece) in writing.iter().enumerate() {
        match piece {
            Piece::Text(part) if index == 0 => text = part.as_str().into(),
            Piece::Text(part) => text.to_mut().push_str(part),
            Piece::Link(_) => text.to_mut().push_str(&format!("{PIN}{index}{PIN}")),
            Piece::Shows { .. } | Piece::Names { .. } => {}
        }
    }
    text
}

/// Each stretch of a pinned text, and the thing that is pinned after it.
pub(super) fn unpinned<'a>(
    text: &'a str,
    writing: &'a [Piece],
) -> impl Iterator<Item = (&'a str, Option<&'a Target>)> {
    let mut parts = text.split(PIN);
    std::iter::from_fn(move || {
        let text = parts.next()?;
        let piece = parts
            .next()
            .and_then(|it| writing.get(it.parse::<usize>().ok()?));
        Some((text, piece.and_then(Piece::target)))
    })
}

/// The links that stay in the text as they were typed, outside hidden passages.
pub(super) fn links_for_players(writing: &[Piece]) -> Vec<Link> {
    prose::links(&prose::for_players(&pinned(writing)))
}

/// A text as the Monitor would type it again.
pub(crate) fn source(writing: &[Piece], state: &State) -> String {
    // Each name of a linked thing, and whether it is that thing's alone.
    let mut owners = HashMap::new();
    for target in writing.iter().filter_map(Piece::target) {
        if let Some(name) = state.name_of(target) {
            let (first, alone) = owners.entry(name_key(name)).or_insert((target, true));
            *alone &= *first == target;
        }
    }
    let mut text = String::new();
    for piece in writing {
        match piece {
            Piece::Text(part) => text.push_str(part),
            Piece::Link(target) => match state.name_of(target) {
                Some(name) => {
                    text.push_str(&if owners[&name_key(name)].1 && is_plain(name) {
                        format!("[[{name}]]")
                    } else {
                        format!("[[{}|{}]]", harmless(name), target.id())
                    });
                }
                None => text.push('…'),
            },
            Piece::Shows { .. } | Piece::Names { .. } => {}
        }
    }
    text
}

/// The shortest link that is sure to name a thing, by its own name or by an alias.
pub(crate) fn link_to(thing: &Thing, name: &str, state: &State) -> String {
    let (link, target) = (Link::new(name), &thing.target);
    let likeliest = candidates(state, &link).into_iter().next();
    if is_plain(name) && likeliest.is_some_and(|it| it.thing.target == *target) {
        format!("[[{name}]]")
    } else if thing.name_is_secret || matches!(target, Target::Legend(_)) {
        format!("[[{}|{}]]", harmless(name), target.id())
    } else {
        // Players who cannot see the page would read the id as the link's alias.
        format!("[[{}:{}|{}]]", target.kind(), target.id(), harmless(name))
    }
}

fn is_plain(name: &str) -> bool {
    harmless(name) == name
}

pub(super) fn harmless(name: &str) -> String {
    name.replace(['[', ']', '|', '`', '%', '<', '>'], " ")
}
