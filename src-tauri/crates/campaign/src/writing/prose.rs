//! Text with links in it: the journal's sentences, and the Monitor's Markdown notes.

use std::{fmt::Write, sync::LazyLock};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::Piece;
use crate::{Target, sight::Sight, state::State};

/// Plain text, never markup. With a `link`, it is the name of that thing.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Span {
    pub text: String,
    pub link: Option<Target>,
}

impl<T: Into<String>> From<T> for Span {
    fn from(text: T) -> Self {
        Self {
            text: text.into(),
            link: None,
        }
    }
}

impl Span {
    pub(crate) fn linked(name: &str, target: Target) -> Self {
        Self {
            text: name.to_owned(),
            link: Some(target),
        }
    }
}

impl From<&Span> for Span {
    fn from(span: &Span) -> Self {
        span.clone()
    }
}

/// A sentence without its links.
pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// A note. Its unlinked spans are Markdown as typed. It is sent as cleaned HTML, which is only
/// made then, so that building and comparing views renders nothing.
#[derive(Debug, Clone, PartialEq, TS)]
#[ts(export, type = "string")]
pub struct Prose(pub Vec<Span>);

impl Prose {
    /// The Markdown dialect of notes.
    pub const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH);

    /// A link to something hidden keeps neither its title nor its id.
    pub(crate) fn seen(writing: &[Piece], sight: Sight) -> Self {
        let spans = writing.iter().map(|piece| match piece {
            Piece::Text(text) => text.as_str().into(),
            Piece::Link(target) => match sight.state.thing(target) {
                Some(thing) if sight.shows(thing.access) => Span::linked(thing.name, thing.target),
                Some(thing) if sight.is_monitor() || !thing.name_is_secret => {
                    escaped(thing.name).into()
                }
                _ => "…".into(),
            },
        });
        Self(spans.collect())
    }

    /// The note as Markdown, with each link written by `link`. It may still hold raw HTML.
    pub fn markdown(&self, mut link: impl FnMut(&Target, &str) -> String) -> String {
        let parts = self.0.iter().map(|span| match &span.link {
            Some(target) => link(target, &span.text),
            None => span.text.clone(),
        });
        parts.collect()
    }

    /// Safe HTML, with each link pointing at `address`. Typed HTML shows as text, and pictures
    /// become their captions, since nothing is loaded from the internet.
    pub fn html(&self, mut address: impl FnMut(&Target) -> String) -> String {
        static CLEANER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
            let mut cleaner = ammonia::Builder::default();
            cleaner.url_schemes(["http", "https", "mailto"].into());
            cleaner
        });
        let markdown =
            self.markdown(|target, name| format!("[{}](<{}>)", escaped(name), address(target)));
        let events = Parser::new_ext(&markdown, Self::OPTIONS).filter_map(|event| match event {
            Event::Html(html) | Event::InlineHtml(html) => Some(Event::Text(html)),
            Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
            other => Some(other),
        });
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events);
        CLEANER.clean(&html).to_string()
    }
}

impl Serialize for Prose {
    /// Links point at `#objective/ID`, `#legend/ID` or `#battle/ID`, with the id percent-encoded.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.html(|target| {
            target
                .id()
                .bytes()
                .fold(format!("#{}/", target.kind()), |mut address, byte| {
                    let _ = if byte.is_ascii_alphanumeric() {
                        write!(address, "{}", char::from(byte))
                    } else {
                        write!(address, "%{byte:02X}")
                    };
                    address
                })
        }))
    }
}

/// A note as the Monitor would type it again.
pub(crate) fn source(writing: &[Piece], state: &State) -> String {
    let parts = writing.iter().map(|piece| match piece {
        Piece::Text(text) => text.to_string(),
        Piece::Link(target) => match state.name_of(target) {
            Some(name) if name.contains(['[', ']', '|', '`']) => format!(
                "[[{}|{}]]",
                name.replace(['[', ']', '|', '`'], " "),
                target.id()
            ),
            Some(name) => format!("[[{name}]]"),
            None => "…".to_owned(),
        },
    });
    parts.collect()
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            c.is_ascii_punctuation()
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}
