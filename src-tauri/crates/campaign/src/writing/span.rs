//! The parts of a sentence.

use serde::Serialize;
use ts_rs::TS;

use crate::Target;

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
