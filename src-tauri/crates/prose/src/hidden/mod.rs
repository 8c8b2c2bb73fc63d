//! Passages for the Monitor alone: comments, secret callouts, front matter, and their footnotes.
//!
//! This is the only place that finds them. Where a text can be read two ways, it hides more.

mod callouts;
mod comments;
mod footnotes;
mod traces;

use std::{borrow::Cow, ops::Range};

use crate::unix;

type Ranges = Vec<Range<usize>>;

/// Cutting one passage can bring the halves of another's mark together. A text that still does so
/// after this many cuts is hidden whole.
const MOST_CUTS: usize = 8;

/// The text as players get it, with no trace of a hidden passage. It is empty if all is hidden.
pub fn for_players(text: &str) -> Cow<'_, str> {
    if !may_hide(text) {
        return text.into();
    }
    let text = unix(text);
    let (passages, shown) = sift(&text);
    if passages.is_empty() {
        return text;
    }
    let mut shown = shown.trim_start_matches('\n').trim_end().to_owned();
    // A rule that now comes first would pass for front matter.
    if let Some(range) = front_matter_in(&shown, false) {
        shown.replace_range(range.start..range.start + 3, "___");
    }
    shown.into()
}

/// What each hidden passage says, without its marks.
pub fn hidden_passages(text: &str) -> Vec<String> {
    let text = unix(text);
    let passages = passages(&text).into_iter();
    passages
        .map(|range| content(&text, range).trim().to_owned())
        .collect()
}

/// The lines between the dashes that open a text, and the text after them.
pub fn front_matter(text: &str) -> Option<(String, String)> {
    let text = unix(text);
    let range = front_matter_in(&text, false)?;
    let rest = text[range.end..].trim_start_matches('\n').to_owned();
    Some((content(&text, range).trim_matches('\n').to_owned(), rest))
}

/// In order, apart, and with their marks. The text has only `\n` for line ends.
pub(crate) fn passages(text: &str) -> Ranges {
    if may_hide(text) {
        sift(text).0
    } else {
        Vec::new()
    }
}

/// A passage without its marks, and without the margin of the quote or list that it stands in.
pub(crate) fn content(text: &str, range: Range<usize>) -> String {
    let passage = &text[range.clone()];
    if passage.starts_with("---") {
        let inner = passage.split_once('\n').map_or("", |(_, inner)| inner);
        let (lines, last) = inner.rsplit_once('\n').unwrap_or(("", inner));
        return if closes_front_matter(last) {
            lines
        } else {
            inner
        }
        .to_owned();
    }
    let inner = comments::unmarked(passage);
    if !inner.contains('\n') {
        return inner.to_owned();
    }
    let before = &text[line_start(text, range.start)..range.start];
    let quotes = traces::margin(before).matches('>').count();
    let lines = inner.split('\n').enumerate().map(|(index, mut line)| {
        for _ in 0..if index == 0 { 0 } else { quotes } {
            line = line.trim_start().strip_prefix('>').unwrap_or(line);
        }
        line
    });
    let lines: Vec<_> = lines.collect();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let filled = lines[1..].iter().filter(|line| !line.trim().is_empty());
    let shared = filled.map(|line| indent(line)).min().unwrap_or_default();
    let lines = lines.iter().map(|line| &line[shared.min(indent(line))..]);
    lines.collect::<Vec<_>>().join("\n")
}

/// A quick first sieve: without this, nothing in a text is hidden.
pub fn may_hide(text: &str) -> bool {
    let start = text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    start.starts_with("---") || ["%%", "<!", "[!"].iter().any(|mark| text.contains(mark))
}

/// The passages of a text, and what is left without them.
fn sift(text: &str) -> (Ranges, String) {
    let (mut passages, mut left) = (Ranges::new(), text.to_owned());
    let mut earlier: Vec<Cuts> = Vec::new();
    for _ in 0..MOST_CUTS {
        // Each kind is sought in what the one before has left, since it can hold the next one's marks.
        let mut found = Vec::from_iter(front_matter_in(&left, !earlier.is_empty()));
        // A comment that opens within front matter may close after it.
        if let Some(matter) = found.first_mut() {
            let mut comments = comments::find(&left).into_iter();
            let across = comments.find(|it| it.contains(&(matter.end - 1)));
            matter.end = across.map_or(matter.end, |it| it.end);
        }
        for seek in [comments::find, callouts::find] {
            if found.is_empty() {
                found = seek(&left);
            }
        }
        if found.is_empty() && !passages.is_empty() {
            let hidden = passages.iter().map(|it| &text[it.clone()]);
            let cited = footnotes::find(&left, hidden.clone());
            found = merged([cited, footnotes::addresses(&left, hidden)].concat());
        }
        if found.is_empty() {
            return (merged(passages), left);
        }
        let undone = |range: &Range<usize>| {
            let cuts = earlier.iter().rev();
            cuts.fold(range.clone(), |range, cuts| cuts.undo(range))
        };
        passages.extend(found.iter().map(undone));
        earlier.push(Cuts::make(
            merged(traces::widened(&left, &found)),
            &mut left,
        ));
    }
    (std::iter::once(0..text.len()).collect(), String::new())
}

/// For each cut, its place in what was left and how much had been cut by then.
struct Cuts(Vec<(usize, usize)>);

impl Cuts {
    fn make(ranges: Ranges, text: &mut String) -> Self {
        let (mut left, mut cuts, mut from) = (String::new(), Vec::new(), 0);
        for range in ranges {
            left.push_str(&text[from..range.start]);
            cuts.push((left.len(), range.end - left.len()));
            from = range.end;
        }
        *text = left + &text[from..];
        Self(cuts)
    }

    /// Where a stretch of what was left stood before.
    fn undo(&self, range: Range<usize>) -> Range<usize> {
        let before = |at: usize| {
            let cuts = &self.0[..self.0.partition_point(|(place, _)| *place <= at)];
            at + cuts.last().map_or(0, |(_, cut)| *cut)
        };
        before(range.start)..before(range.end - 1) + 1
    }
}

fn merged(mut ranges: Ranges) -> Ranges {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let overlaps = next.start < last.end;
        if overlaps {
            last.end = last.end.max(next.end);
        }
        overlaps
    });
    ranges
}

/// With `surely`, dashes count only above a property, and are otherwise a rule.
fn front_matter_in(text: &str, surely: bool) -> Option<Range<usize>> {
    let start = text.len() - text.trim_start().len();
    let (first, rest) = text[start..].split_once('\n')?;
    if first.trim_end() != "---" {
        return None;
    }
    let opening = rest.trim_start().lines().next()?;
    let property = opening.split_once(':').is_some_and(|(key, value)| {
        key.starts_with(char::is_alphanumeric) && value.chars().next().is_none_or(|it| it == ' ')
    });
    if surely && !property {
        return None;
    }
    let mut end = text.len() - rest.len();
    for line in rest.split('\n') {
        if closes_front_matter(line) {
            return Some(start..end + line.len());
        }
        end += line.len() + 1;
    }
    let is_rule = !property && rest.lines().next()?.trim().is_empty();
    (!is_rule).then_some(start..text.len())
}

fn closes_front_matter(line: &str) -> bool {
    line.trim_end() == "---"
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end)
}
