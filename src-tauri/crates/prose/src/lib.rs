//! The one place that reads users' text: Obsidian's Markdown, its links, and the matching of names.
//!
//! It knows nothing of campaigns. Text for players goes through [`for_players`] before anything
//! else is made from it. [`links`] then finds what it names, and a [`Document`] is what it says.

mod boxes;
mod code;
mod document;
mod hidden;
mod links;
mod names;

use std::borrow::Cow;

pub use boxes::tick;
pub use document::{Addresses, Document, Footnote, Kind, Node, Part, Picture, nesting, words};
pub use hidden::{for_players, front_matter, hidden_passages, may_hide};
pub use links::{Link, Spelling, links, may_link};
pub use names::{Query, fold, fold_into, name_key, natural_order};
pub use pulldown_cmark::Alignment;
use pulldown_cmark::Options;

/// The part of the dialect that pulldown-cmark reads by itself.
pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES);

/// Plain words as text of the dialect, in which they stay plain words.
pub fn escaped(words: &str) -> String {
    let mut text = String::with_capacity(words.len());
    for letter in words.chars() {
        text.extend(letter.is_ascii_punctuation().then_some('\\'));
        text.push(letter);
    }
    text
}

/// Text with one kind of line end, and no byte order mark.
fn unix(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Only these are ever made links that leave the campaign.
fn is_web(address: &str) -> bool {
    ["http://", "https://", "mailto:"].iter().any(|scheme| {
        let start = address.get(..scheme.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    })
}
