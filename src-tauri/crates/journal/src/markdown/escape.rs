//! Plain text as Markdown, with no more backslashes than it takes to stay plain text.

#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    /// Nothing but the marks of quotes and lists comes before it on its line.
    pub opens_line: bool,
    pub in_cell: bool,
    pub in_heading: bool,
    pub obsidian: bool,
    /// The text has a file to itself, so its headings keep their levels.
    pub alone: bool,
}

pub(super) fn escape(out: &mut String, text: &str, setting: Setting) {
    let text = if setting.opens_line {
        text.trim_start()
    } else {
        text
    };
    let block_mark = block_mark(text).filter(|_| setting.opens_line);
    // Most text has nothing to weigh.
    if block_mark.is_none() && !text.bytes().any(may_matter) {
        return out.push_str(text);
    }
    let mut before = None;
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let after = || rest.chars().next();
        let between =
            |test: fn(char) -> bool| before.is_some_and(test) && after().is_some_and(test);
        let special = match c {
            '`' | '[' | ']' | '~' => true,
            '*' => !between(|c| c == ' '),
            '_' => !between(char::is_alphanumeric),
            '\\' => after().is_none_or(|c| c.is_ascii_punctuation() || c.is_control()),
            '&' => rest
                .trim_start_matches(|c: char| c == '#' || c.is_ascii_alphanumeric())
                .starts_with(';'),
            '|' => setting.in_cell,
            // A heading drops the hashes that end it, and Obsidian reads a tag in one before a word.
            '#' if setting.in_heading && rest.is_empty() => true,
            '#' => setting.obsidian && after().is_some_and(char::is_alphabetic),
            '$' => setting.obsidian,
            '%' | '=' => setting.obsidian && (after() == Some(c) || before == Some(c)),
            _ => false,
        };
        match c {
            '<' if after() != Some(' ') => out.push_str("&lt;"),
            _ if c.is_control() => out.push(' '),
            _ if special || block_mark == Some(at) => out.extend(['\\', c]),
            _ => out.push(c),
        }
        before = Some(c);
    }
}

/// 0xC2 opens the control characters beyond ASCII.
fn may_matter(byte: u8) -> bool {
    matches!(byte, 0..=0x1F | 0x7F | 0xC2 | b'#'..=b'&' | b'*' | b'<' | b'=' | b'['..=b'`' | b'|' | b'~')
}

/// Where the mark is that would make a line a heading, a list, a quote, a rule or a table.
fn block_mark(line: &str) -> Option<usize> {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match line.len() - unnumbered.len() {
        0 => line
            .starts_with(['#', '>', '-', '+', '=', '|', ':'])
            .then_some(0),
        digits => {
            let rest = unnumbered.strip_prefix(['.', ')'])?;
            rest.chars()
                .next()
                .is_none_or(char::is_whitespace)
                .then_some(digits)
        }
    }
}
