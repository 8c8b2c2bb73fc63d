//! What pulldown-cmark must not read is taken out of the text, and a token left in its place.
//!
//! Tokens are made of Unicode's noncharacters, which are set aside for such use.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::{Node, words};
use crate::{OPTIONS, is_web};

const OPEN: char = '\u{fdd0}';
const CLOSE: char = '\u{fdd1}';
/// Stands for an escaped `=`, `^` or `[`, which opens no highlight, footnote or callout.
const ESCAPED: char = '\u{fdd2}';
/// Stands for the colon that would make a line define a link.
const COLON: &str = "\u{fdd3}";

pub(crate) fn is_token(letter: char) -> bool {
    ('\u{fdd0}'..='\u{fdd3}').contains(&letter)
}

/// Each node that was taken out, and how it reads within code, if not by its words.
#[derive(Default)]
pub(super) struct Tokens(Vec<(Node, Option<String>)>);

impl Tokens {
    pub fn stand_for(&mut self, node: Node, typed: Option<&str>) -> String {
        let typed = typed.map(|typed| self.in_code(typed));
        self.0.push((node, typed));
        format!("{OPEN}{}{CLOSE}", self.0.len() - 1)
    }

    /// Text, and the nodes that its tokens stand for.
    pub fn nodes(&self, text: &str) -> Vec<Node> {
        let mut nodes = Vec::new();
        for (text, token) in self.split(text) {
            nodes.extend((!text.is_empty()).then(|| Node::Text(plain(text))));
            nodes.extend(token.map(|(node, _)| node.clone()));
        }
        nodes
    }

    pub fn in_code(&self, text: &str) -> String {
        let mut code = String::new();
        for (text, token) in self.split(text) {
            code.push_str(&plain(text));
            code.extend(token.map(|(node, typed)| {
                let said = || words(std::slice::from_ref(node));
                typed.clone().unwrap_or_else(said)
            }));
        }
        code
    }

    fn split<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (&'a str, Option<&'a (Node, Option<String>)>)> {
        text.split_inclusive(CLOSE).map(|part| {
            let token = part.strip_suffix(CLOSE).and_then(|part| {
                let (text, index) = part.rsplit_once(OPEN)?;
                Some((text, self.0.get(index.parse::<usize>().ok()?)))
            });
            token.unwrap_or((part, None))
        })
    }
}

fn plain(text: &str) -> String {
    if text.contains(is_token) {
        text.replace(COLON, ":").replace(is_token, "")
    } else {
        text.to_owned()
    }
}

/// Text that followed a backslash, marked so that its first sign opens nothing.
pub(super) fn after_backslash(text: &str) -> String {
    match text.split_at_checked(1) {
        Some((sign @ ("=" | "^" | "["), rest)) => format!("{ESCAPED}{sign}{ESCAPED}{rest}"),
        _ => text.to_owned(),
    }
}

/// Markdown drops a line such as `[Ana]: hello`, as the definition of a link. Only one that a
/// link to the web makes use of is left to be read so.
pub(super) fn without_idle_definitions(text: String) -> String {
    if !text.contains("]:") {
        return text;
    }
    let mut parser = Parser::new_ext(&text, OPTIONS).into_offset_iter();
    let (mut labels, mut kept) = (Vec::new(), Vec::<Range<usize>>::new());
    for (event, range) in parser.by_ref() {
        match event {
            Event::Start(Tag::Link { id, dest_url, .. } | Tag::Image { id, dest_url, .. })
                if is_web(&dest_url) =>
            {
                labels.push(id);
            }
            Event::Start(Tag::FootnoteDefinition(_)) => kept.push(range),
            _ => {}
        }
    }
    let definitions = parser.reference_definitions();
    let used = labels.iter().filter_map(|label| definitions.get(label));
    kept.extend(used.map(|it| it.span.clone()));
    let kept = kept
        .into_iter()
        .filter_map(|it| Some(it.start + text[it.clone()].find("]:")?));
    let kept: std::collections::HashSet<_> = kept.collect();
    let (mut out, mut from) = (String::new(), 0);
    for (at, _) in text.match_indices("]:").filter(|it| !kept.contains(&it.0)) {
        out.extend([&text[from..=at], COLON]);
        from = at + 2;
    }
    out + &text[from..]
}
