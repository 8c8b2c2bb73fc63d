//! A footnote stands at the foot of its text, and so outside the hidden passage that cites it.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use pulldown_cmark::{Event, Parser, Tag};

use super::Ranges;
use crate::{OPTIONS, is_web};

/// The footnotes in what is `left` of a text that only its hidden passages cite.
pub(super) fn find<'a>(left: &str, hidden: impl Iterator<Item = &'a str>) -> Ranges {
    let marks = hidden.flat_map(in_brackets);
    let labels = marks.filter_map(|it| it.strip_prefix('^').map(key));
    let mut labels: HashSet<_> = labels.collect();
    if labels.is_empty() {
        return Vec::new();
    }
    let mut footnotes: Vec<(String, Range<usize>)> = Vec::new();
    for (event, range) in Parser::new_ext(left, OPTIONS).into_offset_iter() {
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => {
                let end = range.start + left[range.clone()].trim_end().len();
                footnotes.push((key(&label), range.start..end));
            }
            Event::FootnoteReference(label) => {
                // What a hidden footnote cites is hidden with it.
                let within = footnotes.last().filter(|(_, it)| it.contains(&range.start));
                if within.is_none_or(|(own, _)| !labels.contains(own)) {
                    labels.remove(&key(&label));
                }
            }
            _ => {}
        }
    }
    footnotes.retain(|(label, _)| labels.contains(label));
    super::merged(footnotes.into_iter().map(|(_, range)| range).collect())
}

/// The same for the lines that give a link's address, such as `[map]: https://example.org`.
pub(super) fn addresses<'a>(left: &str, hidden: impl Iterator<Item = &'a str>) -> Ranges {
    if !left.contains("]:") {
        return Vec::new();
    }
    let hidden: HashSet<_> = hidden.flat_map(in_brackets).collect();
    let mut uses = HashMap::<_, usize>::new();
    for label in in_brackets(left).filter(|it| hidden.contains(it)) {
        *uses.entry(label).or_default() += 1;
    }
    let parser = Parser::new_ext(left, OPTIONS);
    let definitions = parser.reference_definitions().iter();
    let unused =
        definitions.filter(|(label, it)| uses.get(&key(label)) == Some(&1) && is_web(&it.dest));
    super::merged(unused.map(|(_, it)| it.span.clone()).collect())
}

fn in_brackets(text: &str) -> impl Iterator<Item = String> {
    let marks = text.split('[').skip(1);
    marks.filter_map(|it| Some(key(it.split_once(']')?.0)))
}

fn key(label: &str) -> String {
    label.trim().to_lowercase()
}
