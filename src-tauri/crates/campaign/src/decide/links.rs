//! Finds the `[[…]]` links in a note, and keeps them by id.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::check;
use crate::{
    Id, Result, Target,
    event::{Piece, Writing},
    limits,
    state::State,
    view::fold,
};

/// A link that names nothing stays as it was typed. Among namesakes, one that the note
/// `already` linked to wins, then an open objective, then the newest.
pub(super) fn resolve(state: &State, text: &str, already: &[Piece]) -> Result<Writing> {
    let text = check::filled("A note", check::passage("A note", text)?)?;
    if !text.contains("[[") {
        return Ok([Piece::Text(text)].into());
    }
    let code = code_ranges(&text);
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
        if inner.len() > 4 * (limits::TITLE + limits::ID)
            || code.iter().any(|range| range.contains(&open))
        {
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

/// Later entries replace earlier ones, so the preferred namesake comes last.
fn names(state: &State, already: &[Piece]) -> std::collections::HashMap<String, Target> {
    let objectives = |open: bool| {
        let chosen = state
            .objectives
            .iter()
            .filter(move |(_, it)| it.is_open() == open);
        chosen.map(|(id, _)| Target::Objective(id.clone()))
    };
    let legends = state.legends.keys().cloned().map(Target::Legend);
    let linked = already.iter().filter_map(|piece| match piece {
        Piece::Link(target) => Some(target.clone()),
        Piece::Text(_) => None,
    });
    let targets = objectives(false)
        .chain(objectives(true))
        .chain(legends)
        .chain(linked);
    targets
        .filter_map(|target| Some((fold(state.name_of(&target)?), target)))
        .collect()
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

fn code_ranges(text: &str) -> Vec<Range<usize>> {
    let events = Parser::new(text).into_offset_iter();
    events
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, range)| range)
        .collect()
}
