//! A text as one audience gets it.

use std::fmt::Write;

use prose::{Document, Part, escaped};
use pulldown_cmark::Options;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{Piece, Read, Reader, Span};
use crate::{kernel::Target, sight::Sight};

/// A note. Its unlinked spans are Markdown as typed. It is sent as cleaned HTML, which is only
/// made then, so that building and comparing views renders nothing.
#[derive(Debug, Clone, PartialEq, TS)]
#[ts(export, type = "string")]
pub struct Prose(pub Vec<Span>);

impl Prose {
    /// As much of the dialect as pulldown-cmark reads by itself.
    pub const OPTIONS: Options = prose::OPTIONS;

    /// For players it holds no hidden passage, and neither the title nor the id of a hidden thing.
    pub(crate) fn seen(writing: &[Piece], sight: Sight) -> Self {
        Self::noted(writing, sight, 0)
    }

    /// Text that is stored as it was typed, such as private notes. Its links are read today.
    pub(crate) fn of_text(text: &str, sight: Sight) -> Self {
        Self::noted(&[Piece::Text(text.into())], sight, u32::MAX)
    }

    /// A note that entered the journal with this record.
    pub(crate) fn noted(writing: &[Piece], sight: Sight, record: u32) -> Self {
        let mut spans: Vec<Span> = Vec::new();
        Reader::new(writing, sight, record).read(|read| {
            let text = match read {
                Read::Link(target, words) => return spans.push(Span::linked(&words, target)),
                Read::Text(text) => text.to_owned(),
                Read::Withheld(_, words) => escaped(&words),
                // The name behind an alias was not meant to be read.
                Read::Unknown(link, _) if link.alias().is_some() && !sight.is_monitor() => {
                    escaped(&link.words())
                }
                Read::Unknown(_, typed) => typed.to_owned(),
            };
            match spans.last_mut() {
                Some(last) if last.link.is_none() => last.text.push_str(&text),
                _ => spans.extend((!text.is_empty()).then(|| text.into())),
            }
        });
        Self(spans)
    }

    /// What it says. A [`prose::Node::Name`] gives the index of its span.
    pub fn document(&self) -> Document {
        Document::read(self.0.iter().map(|span| match span.link {
            Some(_) => Part::Name(&span.text),
            None => Part::Typed(&span.text),
        }))
    }

    /// The note as Markdown, with each link written by `link`. It may still hold raw HTML.
    pub fn markdown(&self, mut link: impl FnMut(&Target, &str) -> String) -> String {
        let parts = self.0.iter().map(|span| match &span.link {
            Some(target) => link(target, &span.text),
            None => span.text.clone(),
        });
        parts.collect()
    }

    /// Safe HTML, with each link pointing at `address`. Typed HTML shows as text.
    pub fn html(&self, mut address: impl FnMut(&Target) -> String) -> String {
        let mut addresses = |part: usize| Some(address(self.0.get(part)?.link.as_ref()?));
        self.document().html(&mut addresses)
    }
}

impl Serialize for Prose {
    /// A link points at `#KIND/ID`, such as `#legend/ana`, with the id percent-encoded.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.html(|target| {
            let mut address = format!("#{}/", target.kind());
            for byte in target.id().bytes() {
                if byte.is_ascii_alphanumeric() {
                    address.push(byte.into());
                } else {
                    let _ = write!(address, "%{byte:02X}");
                }
            }
            address
        }))
    }
}
