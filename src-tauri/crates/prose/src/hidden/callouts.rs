//! `> [!secret]` and `> [!gm]`.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::{Ranges, line_end, traces::margin};
use crate::{OPTIONS, code::Code, document::callout};

const KINDS: [&str; 2] = ["secret", "gm"];

/// Each runs to the end of its quote, even where it is not the quote's first line.
pub(super) fn find(text: &str) -> Ranges {
    let mut start = 0;
    let marks = text.split('\n').filter_map(|line| {
        let at = start;
        start += line.len() + 1;
        let margin = margin(line);
        let (kind, _) = callout(line[margin.len()..].trim_start())?;
        let hidden = KINDS.contains(&kind.as_str());
        Some(at + margin.rfind('>').filter(|_| hidden)?)
    });
    let marks: Vec<_> = marks.collect();
    if marks.is_empty() {
        return Vec::new();
    }
    let (code, quotes, mut found) = (Code::of(text), quotes(text), Ranges::new());
    for at in marks {
        if code.holds(at) || found.last().is_some_and(|last| last.contains(&at)) {
            continue;
        }
        let opened = &quotes[..quotes.partition_point(|quote| quote.start <= at)];
        let quote = opened.iter().rfind(|quote| quote.contains(&at));
        let end = quote.map_or_else(|| next_blank_line(text, at), |quote| quote.end);
        let end = end_of_marked_lines(text, at).max(end);
        found.push(at..at + text[at..end].trim_end().len());
    }
    found
}

fn quotes(text: &str) -> Vec<Range<usize>> {
    // To a reader of Markdown, `[!secret]: words` defines a link, and no line could run on from it.
    let text = text.replace("]:", "];");
    let events = Parser::new_ext(&text, OPTIONS).into_offset_iter();
    let quotes = events.filter(|(event, _)| matches!(event, Event::Start(Tag::BlockQuote(_))));
    quotes.map(|(_, range)| range).collect()
}

fn next_blank_line(text: &str, at: usize) -> usize {
    end_of_lines(text, at, |line| !line.trim().is_empty())
}

/// However they are indented, the lines below that are quoted as deeply.
fn end_of_marked_lines(text: &str, at: usize) -> usize {
    let depth = text[super::line_start(text, at)..=at].matches('>').count();
    end_of_lines(text, at, |line| {
        let marks = line
            .chars()
            .take_while(|it| *it == '>' || it.is_whitespace());
        marks.filter(|it| *it == '>').count() >= depth
    })
}

fn end_of_lines(text: &str, at: usize, belongs: impl Fn(&str) -> bool) -> usize {
    let end = line_end(text, at);
    let lines = text[end..].split('\n').skip(1);
    let lines = lines.take_while(|line| belongs(line));
    end + lines.map(|line| line.len() + 1).sum::<usize>()
}
