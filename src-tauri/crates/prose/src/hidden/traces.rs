//! What would show that a passage had been there: an empty line or bullet, a doubled space.

use std::ops::Range;

use super::{Ranges, line_end, line_start};

const BLANKS: [char; 2] = [' ', '\t'];

/// What to cut for these passages.
pub(super) fn widened(text: &str, passages: &[Range<usize>]) -> Ranges {
    let mut cuts = Vec::new();
    for on_a_line in passages.chunk_by(|a, b| !text[a.end..b.start].contains('\n')) {
        let start = line_start(text, on_a_line[0].start);
        let end = line_end(text, on_a_line[on_a_line.len() - 1].end);
        let (mut left, mut from, mut within) = (String::new(), start, Vec::new());
        for (index, passage) in on_a_line.iter().enumerate() {
            let to = on_a_line.get(index + 1).map_or(end, |next| next.start);
            let cut = with_emphasis(text, passage.clone(), from..to);
            left.push_str(&text[from..cut.start]);
            let cut = with_spaces(text, cut, from..to, || is_bare(&left));
            from = cut.end;
            within.push(cut);
        }
        left.push_str(&text[from..end]);
        let below = text.get(end + 1..).unwrap_or_default();
        if is_bare(&left) || is_empty_row(&left, below) {
            cuts.push(whole_lines(text, start..end));
        } else {
            cuts.extend(within);
        }
    }
    cuts
}

/// The marks of quotes and lists that open a line.
pub(super) fn margin(line: &str) -> &str {
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|it: char| it == '>' || it.is_whitespace());
        let bullet = rest.strip_prefix(['-', '*', '+']).or(after_number(rest));
        match bullet.filter(|it| it.is_empty() || it.starts_with(BLANKS)) {
            Some(after) => rest = after,
            None => return &line[..line.len() - rest.len()],
        }
    }
}

fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.strip_prefix(['.', ')'])
        .filter(|_| rest.len() < text.len())
}

fn is_bare(line: &str) -> bool {
    let rest = line[margin(line).len()..].trim_end();
    matches!(rest, "[ ]" | "[x]" | "[X]") || rest.bytes().all(|it| it == b'#')
}

/// A table needs its head, even an empty one.
fn is_empty_row(line: &str, below: &str) -> bool {
    let only = |line: &str, marks: &str| line.chars().all(|it| marks.contains(it));
    let below = below.lines().next().unwrap_or_default();
    only(line, "|> \t") && !(below.contains('-') && only(below, "|> \t-:"))
}

fn with_emphasis(text: &str, mut cut: Range<usize>, room: Range<usize>) -> Range<usize> {
    let bytes = text.as_bytes();
    while room.start < cut.start
        && cut.end < room.end
        && bytes[cut.start - 1] == bytes[cut.end]
        && b"*_=~".contains(&bytes[cut.end])
    {
        cut = cut.start - 1..cut.end + 1;
    }
    cut
}

fn with_spaces(
    text: &str,
    cut: Range<usize>,
    room: Range<usize>,
    opens_line: impl Fn() -> bool,
) -> Range<usize> {
    let (before, after) = (&text[room.start..cut.start], &text[cut.end..room.end]);
    if after.starts_with(BLANKS) && opens_line() {
        cut.start..room.end - after.trim_start_matches(BLANKS).len()
    } else if after.is_empty() || after.starts_with([' ', '\t', '.', ',', ';', ':', '!', '?', ')'])
    {
        let trimmed = room.start + before.trim_end_matches(BLANKS).len();
        (if opens_line() { cut.start } else { trimmed })..cut.end
    } else {
        cut
    }
}

fn whole_lines(text: &str, lines: Range<usize>) -> Range<usize> {
    let end = text.len().min(lines.end + 1);
    // The next item takes this one's number, or the list would start at 2.
    let numbered = |at: usize| {
        let item = text[at..].trim_start_matches(['>', ' ', '\t']);
        Some((
            text.len() - item.len() - at,
            text.len() - after_number(item)?.len(),
        ))
    };
    if let (Some((indent, from)), Some((next_indent, to))) = (numbered(lines.start), numbered(end))
        && indent == next_indent
    {
        return from..to;
    }
    let between_blanks = text[..lines.start].ends_with("\n\n") && text[end..].starts_with('\n');
    lines.start..end + usize::from(between_blanks)
}
