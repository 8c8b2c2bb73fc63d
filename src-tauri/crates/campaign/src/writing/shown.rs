//! A text as one audience gets it.

use std::fmt::Write;

use prose::{Addresses, Document, Part, Picture, escaped};
use pulldown_cmark::Options;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{Read, Reader, Span, pictures};
use crate::{
    kernel::{Id, Target},
    record::Piece,
    sight::Sight,
};

/// A note. Its unlinked spans are Markdown as typed. It is sent as cleaned HTML, which is only
/// made then, so that building and comparing views renders nothing.
#[derive(Debug, Clone, PartialEq, TS)]
#[ts(export, type = "string")]
pub struct Prose(pub Vec<Span>, pub(super) pictures::Shown);

impl Prose {
    /// As much of the dialect as pulldown-cmark reads by itself.
    pub const OPTIONS: Options = prose::OPTIONS;

    /// For players it holds no hidden passage, and neither the title nor the id of a hidden thing.
    pub(crate) fn seen(writing: &[Piece], sight: Sight) -> Self {
        Self::noted(writing, sight, 0)
    }

    /// Text that is stored as it was typed, such as private notes. Its links are read today.
    pub(crate) fn of_text(text: &str, sight: Sight) -> Self {
        let mut writing = vec![Piece::Text(text.into())];
        writing.extend(pictures::bind(sight, text, &[]));
        Self::noted(&writing, sight, u32::MAX)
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
        let mut prose = Self(spans, pictures::Shown::default());
        prose.1 = pictures::within(&prose, writing, sight);
        prose
    }

    /// The ids of the pictures that it shows.
    pub fn pictures(&self) -> impl Iterator<Item = &Id> {
        self.1.by_name.iter().map(|(_, id)| id)
    }

    /// The id of one of its document's pictures, if the campaign has it.
    pub fn picture(&self, picture: &Picture) -> Option<&Id> {
        self.1
            .by_name
            .iter()
            .find(|(typed, _)| *typed == picture.name)
            .map(|(_, id)| id)
    }

    /// What it says. A [`prose::Node::Name`] gives the index of its span.
    pub fn document(&self) -> Document {
        let mut document = Document::read(self.0.iter().map(|span| match span.link {
            Some(_) => Part::Name(&span.text),
            None => Part::Typed(&span.text),
        }));
        if self.1.nameless {
            document.change_pictures(|it| {
                if it.caption.is_empty() && self.picture(it).is_some() {
                    it.caption = "Picture".into();
                }
            });
        }
        document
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
    pub fn html(&self, address: impl FnMut(&Target) -> String) -> String {
        self.html_with_pictures(address, |_| None)
    }

    /// A picture with no `source` shows as its caption or name.
    pub fn html_with_pictures(
        &self,
        address: impl FnMut(&Target) -> String,
        source: impl FnMut(&Id) -> Option<String>,
    ) -> String {
        self.document().html(&mut Leads {
            prose: self,
            address,
            source,
        })
    }
}

struct Leads<'a, A, S> {
    prose: &'a Prose,
    address: A,
    source: S,
}

impl<A: FnMut(&Target) -> String, S: FnMut(&Id) -> Option<String>> Addresses for Leads<'_, A, S> {
    fn link(&mut self, part: usize) -> Option<String> {
        Some((self.address)(self.prose.0.get(part)?.link.as_ref()?))
    }

    fn picture(&mut self, picture: &Picture) -> Option<String> {
        (self.source)(self.prose.picture(picture)?)
    }
}

impl Serialize for Prose {
    /// A link points at `#KIND/ID`, such as `#legend/ana`, with the id percent-encoded.
    /// A picture is at `pictures/ID`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let address = |target: &Target| {
            let mut address = format!("#{}/", target.kind());
            for byte in target.id().bytes() {
                if byte.is_ascii_alphanumeric() {
                    address.push(byte.into());
                } else {
                    let _ = write!(address, "%{byte:02X}");
                }
            }
            address
        };
        serializer
            .serialize_str(&self.html_with_pictures(address, |id| Some(format!("pictures/{id}"))))
    }
}
