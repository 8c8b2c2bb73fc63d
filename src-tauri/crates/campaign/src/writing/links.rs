//! Finds the `[[…]]` links in a note, and keeps them by id.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::{Piece, Prose, Writing, fold};
use crate::{
    kernel::{Error, Id, Result, Target, check, limits},
    sight::Sight,
    state::State,
};

/// A link that names nothing stays as it was typed. Among namesakes, one that the note
/// `already` linked to wins, then one that the table sees, then an open one, then the newest.
pub(crate) fn resolve(state: &State, text: &str, already: &[Piece]) -> Result<Writing> {
    let text = check::filled("A note", check::passage("A note", text)?)?;
    let code = code_ranges(&text)?;
    if !text.contains("[[") {
        return Ok([Piece::Text(text)].into());
    }
    let is_code = |at| {
        code.get(code.partition_point(|range| range.end <= at))
            .is_some_and(|range| range.contains(&at))
    };
    let names = names(state, already);
    let mut pieces = Vec::new();
    let mut from = 0;
    for (close, _) in text.match_indices("]]") {
        let Some(open) = text
            .get(from..close)
            .and_then(|before| before.rfind("[["))
            .map(|open| from + open)
        else {
            continue;
        };
        let inner = &text[open + 2..close];
        if inner.len() > 4 * (limits::TITLE + limits::ID) || is_code(open) {
            continue;
        }
        let by_id = || {
            inner
                .rsplit_once('|')
                .and_then(|(label, id)| by_id(state, label, id.trim().into()))
        };
        if let Some(target) = by_id().or_else(|| names.get(&fold(inner.trim())).cloned()) {
            pieces.extend([Piece::Text(text[from..open].into()), Piece::Link(target)]);
            from = close + 2;
        }
    }
    pieces.push(Piece::Text(text[from..].into()));
    Ok(pieces.into())
}

/// Later entries replace earlier ones, so former titles come first and the preferred namesake last.
fn names(state: &State, already: &[Piece]) -> std::collections::HashMap<String, Target> {
    let players = Sight::of_players(state);
    let things = state
        .things()
        .filter(|it| !matches!(it.target, Target::Scene(_)));
    let mut things: Vec<_> = things.collect();
    things.reverse();
    things.sort_by_key(|it| match it.target {
        Target::Legend(_) => (2, true, true),
        Target::Objective(_) => (1, players.shows(it.access), !it.is_over),
        _ => (0, true, true),
    });
    let former = things
        .iter()
        .filter(|it| matches!(it.target, Target::Objective(_)))
        .flat_map(|it| {
            let names = state.names_of(&it.target);
            names.map(|name| (fold(name), it.target.clone()))
        });
    let current = things.iter().flat_map(|it| {
        let names = it.aliases.iter().chain([it.name]);
        names.map(|name| (fold(name), it.target.clone()))
    });
    let linked = already.iter().filter_map(|piece| match piece {
        Piece::Link(target) => Some((fold(state.name_of(target)?), target.clone())),
        Piece::Text(_) => None,
    });
    former.chain(current).chain(linked).collect()
}

fn by_id(state: &State, label: &str, id: Id) -> Option<Target> {
    let candidates = [
        Target::Objective(id.clone()),
        Target::Legend(id.clone()),
        Target::Battle(id),
    ];
    let known = candidates
        .into_iter()
        .filter_map(|target| Some((state.name_of(&target)?, target)));
    // An objective and a Legend may share an id, and then the label tells them apart.
    known
        .min_by_key(|(name, _)| fold(name) != fold(label.trim()))
        .map(|(_, target)| target)
}

/// Where `[[…]]` is code and no link. Deep nesting is refused here, since cleaning its HTML takes
/// time with the square of its depth.
fn code_ranges(text: &str) -> Result<Vec<Range<usize>>> {
    let (mut code, mut depth) = (Vec::new(), 0);
    for (event, range) in Parser::new_ext(text, Prose::OPTIONS).into_offset_iter() {
        match event {
            Event::Start(_) if depth == limits::NOTE_NESTING => {
                return Err(Error::over_limit(format!(
                    "A note's quotes, lists and emphasis nest at most {} deep.",
                    limits::NOTE_NESTING
                )));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))) {
            code.push(range);
        }
    }
    Ok(code)
}
