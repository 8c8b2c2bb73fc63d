//! `%%words%%` and `<!-- words -->`.

use std::ops::Range;

use super::{Ranges, merged};
use crate::code::Code;

/// Keyboards that mend punctuation turn two hyphens into a dash.
const OPENERS: [&str; 4] = ["%%", "<!--", "<!—", "<!–"];
const HTML_CLOSERS: [&str; 3] = ["-->", "—>", "–>"];
/// Reading a text again takes time. After this often, nothing more counts as code.
const MOST_READINGS: usize = 16;

pub(super) fn find(text: &str) -> Ranges {
    let mut found = to_the_first_closer(text);
    if !found.is_empty() && Code::may_be_in(text) {
        found.extend(around_code(text));
    }
    merged(found)
}

/// As Obsidian reads them. A backtick within a comment opens no code.
fn to_the_first_closer(text: &str) -> Ranges {
    let (mut found, mut code, mut readings) = (Ranges::new(), Code::of(text), 0);
    let mut from = 0;
    while let Some(open) = opener(text, from, &code) {
        from = closer(text, &open, &Code::default()).unwrap_or(text.len());
        found.push(open.start..from);
        if Code::may_be_in(&text[open.start..from]) {
            readings += 1;
            code = if readings > MOST_READINGS {
                Code::default()
            } else {
                Code::of(&blanked(text, &found))
            };
        }
    }
    found
}

/// As one might also mean them: a closer that is quoted in code closes nothing.
fn around_code(text: &str) -> Ranges {
    let (mut found, code, mut from) = (Vec::new(), Code::of(text), 0);
    while let Some(open) = opener(text, from, &code)
        && let Some(end) = closer(text, &open, &code)
    {
        found.push(open.start..end);
        from = end;
    }
    found
}

fn opener(text: &str, from: usize, code: &Code) -> Option<Range<usize>> {
    let mut marks = text[from..].match_indices(['%', '<']);
    marks.find_map(|(at, _)| {
        let at = from + at;
        let mark = OPENERS.iter().find(|it| text[at..].starts_with(**it))?;
        (!code.holds(at)).then_some(at..at + mark.len())
    })
}

/// Where the comment ends.
fn closer(text: &str, open: &Range<usize>, code: &Code) -> Option<usize> {
    let rest = &text[open.end..];
    let outside_code = |at: &usize| !code.holds(open.end + at);
    let end = if text[open.start..].starts_with('%') {
        let at = rest.match_indices("%%").map(|it| it.0).find(outside_code)?;
        // In "%%up 50%%%" the odd sign is the comment's.
        let signs = rest[at..].bytes().take(4).take_while(|it| *it == b'%');
        at + 2 + usize::from(signs.count() == 3)
    } else {
        let ends = rest.match_indices('>').map(|it| it.0).filter(outside_code);
        let mut ends = ends.map(|at| at + 1);
        ends.find(|end| HTML_CLOSERS.iter().any(|it| rest[..*end].ends_with(it)))?
    };
    Some(open.end + end)
}

/// The text with letters in place of these ranges, so that every place stays where it was.
fn blanked(text: &str, ranges: &Ranges) -> String {
    let mut blanked = String::with_capacity(text.len());
    for range in ranges {
        blanked.push_str(&text[blanked.len()..range.start]);
        blanked.push_str(&"x".repeat(range.len()));
    }
    blanked.push_str(&text[blanked.len()..]);
    blanked
}

/// A comment's words. Any other passage is left as it is.
pub(super) fn unmarked(passage: &str) -> &str {
    let Some(inner) = OPENERS.iter().find_map(|mark| passage.strip_prefix(mark)) else {
        return passage;
    };
    let mut closers = HTML_CLOSERS.iter().chain(&["%%"]);
    let closed = closers.find_map(|mark| inner.strip_suffix(mark));
    closed.unwrap_or(inner)
}
