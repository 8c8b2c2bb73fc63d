//! Finds links, and reads what they may name.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use crate::{OPTIONS, Picture, code::Code, name_key};

/// Bytes between the brackets: room for a folder, a name, a heading and an alias.
const LONGEST: usize = 4_000;
/// How many of an address's `/` and `#` are tried as the ends of the name.
const MOST_CUTS: usize = 6;
const PICTURES: [&str; 8] = ["png", "jpg", "jpeg", "webp", "gif", "svg", "bmp", "avif"];

/// `[[Folder/Name#Heading|alias]]`, or `[alias](Name.md)`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    /// Its place in the text, brackets and all.
    pub range: Range<usize>,
    /// What is between the brackets.
    inner: String,
}

/// One way of reading a link, since a name can itself hold `/`, `#` or `|`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spelling<'a> {
    pub name: &'a str,
    pub heading: Option<&'a str>,
    pub alias: Option<&'a str>,
}

impl Spelling<'_> {
    /// What the link shows, for a thing that goes by `name`.
    pub fn words(&self, name: &str) -> String {
        match (self.alias, self.heading) {
            (Some(alias), _) => alias.to_owned(),
            (None, Some(heading)) => format!("{name} › {}", heading.replace('#', " › ")),
            (None, None) => name.to_owned(),
        }
    }
}

impl Link {
    /// A link that stands in no text, from what is between its brackets.
    pub fn new(typed: &str) -> Self {
        Self {
            range: 0..0,
            inner: typed.to_owned(),
        }
    }

    /// What is between its brackets.
    pub fn typed(&self) -> &str {
        &self.inner
    }

    /// All that comes before the alias.
    pub fn address(&self) -> &str {
        self.inner.split('|').next().unwrap_or_default().trim()
    }

    pub fn alias(&self) -> Option<&str> {
        filled(self.inner.split_once('|')?.1)
    }

    /// Whether its alias only says again where it leads, as those do that Obsidian writes by itself.
    pub fn repeats_itself(&self) -> bool {
        let mut names = vec![self.address().to_owned()];
        for it in self.spellings() {
            let heading = it.heading.unwrap_or_default();
            names.extend([it.name.to_owned(), format!("{} {heading}", it.name)]);
        }
        let alias = self.alias().map(name_key);
        alias.is_some_and(|alias| names.iter().any(|name| name_key(name) == alias))
    }

    /// The two halves of `[[words|id]]`, if it is one.
    pub fn words_and_id(&self) -> Option<(&str, &str)> {
        let (words, id) = self.inner.rsplit_once('|')?;
        Some((words.trim(), id.trim()))
    }

    /// The names that it may be to, the most literal first.
    pub fn spellings(&self) -> Vec<Spelling<'_>> {
        let (address, alias) = (self.address(), self.alias());
        let whole = alias.map(|_| Spelling {
            name: self.inner.trim(),
            heading: None,
            alias: None,
        });
        let mut spellings = Vec::from_iter(whole);
        let hashes = address.match_indices('#').take(MOST_CUTS);
        let mut ends: Vec<_> = hashes.map(|(at, _)| at).chain([address.len()]).collect();
        ends.reverse();
        for end in ends {
            let path = &address[..end];
            let heading = address.get(end + 1..).and_then(heading);
            let slashes = path.rmatch_indices('/').take(MOST_CUTS);
            let starts: Vec<_> = slashes.map(|(at, _)| at + 1).chain([0]).collect();
            for name in starts.into_iter().rev().map(|start| path[start..].trim()) {
                let names = [Some(name), without_md(name)].into_iter().flatten();
                spellings.extend(names.filter_map(filled).map(|name| Spelling {
                    name,
                    heading,
                    alias,
                }));
            }
        }
        spellings
    }

    /// What to call a new thing that is made from the link.
    pub fn name(&self) -> &str {
        let name = self.path_and_heading().0.rsplit('/').next();
        let name = name.unwrap_or_default().trim();
        without_md(name).unwrap_or(name)
    }

    /// What it shows while it names nothing.
    pub fn words(&self) -> String {
        let (name, heading) = self.path_and_heading();
        let (name, heading) = match heading {
            Some(heading) if name.is_empty() => (heading, None),
            _ if name.is_empty() => (self.address(), None),
            _ => (name, heading),
        };
        let alias = self.alias();
        Spelling {
            name,
            heading,
            alias,
        }
        .words(name)
    }

    /// In "Room #2" the sign is part of the name.
    fn path_and_heading(&self) -> (&str, Option<&str>) {
        match self.address().split_once('#') {
            Some((path, rest)) if !path.ends_with(' ') => (path, heading(rest)),
            _ => (self.address(), None),
        }
    }

    pub(crate) fn picture(&self, text: &str) -> Option<Picture> {
        let name = self.path_and_heading().0;
        let (_, ending) = name.rsplit_once('.')?;
        let known = PICTURES.iter().any(|it| it.eq_ignore_ascii_case(ending));
        (known && text[self.range.start..].starts_with('!'))
            .then(|| Picture::new(name, self.alias().unwrap_or_default()))
    }
}

/// `#^id` points at a block, and is no word.
fn heading(text: &str) -> Option<&str> {
    filled(text).filter(|text| !text.starts_with('^'))
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn without_md(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    ending.eq_ignore_ascii_case("md").then_some(stem)
}

/// A quick first sieve: without this, [`links`] finds none.
pub fn may_link(text: &str) -> bool {
    text.contains(']') && (text.contains("[[") || text.contains("]("))
}

/// Every link outside code, in order. Pictures are not links.
pub fn links(text: &str) -> Vec<Link> {
    let mut links = links_and_pictures(text);
    links.retain(|link| link.picture(text).is_none());
    links
}

pub(crate) fn links_and_pictures(text: &str) -> Vec<Link> {
    if !may_link(text) {
        return Vec::new();
    }
    let mut links = in_double_brackets(text);
    if text.contains("](") {
        let apart = |it: &Link| {
            let next = links.partition_point(|link| link.range.end <= it.range.start);
            let next = links.get(next);
            next.is_none_or(|link| link.range.start >= it.range.end)
        };
        let more: Vec<_> = to_files(text).into_iter().filter(apart).collect();
        links.extend(more);
        links.sort_by_key(|link| link.range.start);
    }
    links
}

fn in_double_brackets(text: &str) -> Vec<Link> {
    let code = Code::of(text);
    let (mut links, mut from) = (Vec::new(), 0);
    for (close, _) in text.match_indices("]]") {
        let Some(open) = text.get(from..close).and_then(|it| it.rfind("[[")) else {
            from = from.max(close);
            continue;
        };
        let open = from + open;
        // The name may end in a bracket of its own.
        let ends_in_bracket =
            text[open + 2..close].contains('[') && text[close..].starts_with("]]]");
        let close = close + usize::from(ends_in_bracket);
        let inner = &text[open + 2..close];
        from = close + 2;
        let is_link = inner.len() <= LONGEST
            && inner.contains(|it: char| it != '|' && !it.is_whitespace())
            && !inner.contains(|it: char| it.is_control() && !it.is_whitespace())
            && !inner.contains(crate::document::is_token)
            && !inner.contains("\n\n")
            && !code.holds(open)
            && !code.holds(close);
        if !is_link {
            continue;
        }
        let mut link = Link {
            range: open..from,
            // In a table the bar is typed with a backslash.
            inner: inner.replace("\\|", "|").replace(['\r', '\n', '\t'], " "),
        };
        // After a word, "!" ends a sentence. Elsewhere it asks for an embedded note or picture.
        if let Some(before) = text[..open].strip_suffix('!') {
            link.range.start -= 1;
            let embeds = before.is_empty() || before.ends_with([' ', '\t', '\n', '|', '>']);
            if !embeds && link.picture(text).is_none() {
                link.range.start += 1;
            }
        }
        links.push(link);
    }
    links
}

/// Obsidian can be set to write its links as Markdown's own.
fn to_files(text: &str) -> Vec<Link> {
    let (mut links, mut open) = (Vec::new(), None::<Link>);
    for (event, range) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(tag), _) => {
                let Some(file) = file_of(&tag) else { continue };
                let (inner, typed) = (format!("{}|", decoded(file)), &text[range.clone()]);
                let plain =
                    !typed.contains(|it: char| it.is_control() || crate::document::is_token(it));
                let holds_picture = typed.trim_start_matches('!').contains("![");
                open = (plain && !holds_picture && typed.len() <= LONGEST)
                    .then_some(Link { range, inner });
            }
            (Event::Text(words) | Event::Code(words) | Event::InlineHtml(words), Some(link)) => {
                link.inner.push_str(&words);
            }
            (Event::End(TagEnd::Link | TagEnd::Image), _) => links.extend(open.take()),
            _ => {}
        }
    }
    links
}

/// What a link leads to, or the note that is embedded as if it were a picture.
fn file_of<'a>(tag: &'a Tag) -> Option<&'a str> {
    let (Tag::Link {
        link_type: LinkType::Inline,
        dest_url,
        title,
        ..
    }
    | Tag::Image {
        link_type: LinkType::Inline,
        dest_url,
        title,
        ..
    }) = tag
    else {
        return None;
    };
    let is_note = dest_url.split('#').next().and_then(without_md).is_some();
    let is_link = is_note || matches!(tag, Tag::Link { .. });
    (is_link && is_file(dest_url) && title.is_empty()).then_some(dest_url)
}

fn is_file(address: &str) -> bool {
    !address.trim().is_empty() && !address.starts_with('#') && !address.contains(':')
}

pub(crate) fn decoded(address: &str) -> String {
    percent_decode_str(address).decode_utf8_lossy().into_owned()
}
