//! Text with links in it: the journal's sentences, and Markdown such as notes.
//!
//! The `prose` crate reads the text. Here its links are given their things, and each audience
//! gets what it may read.

pub(crate) mod carried;
pub(crate) mod links;
mod lookup;
mod pictures;
mod reading;
mod shown;
mod span;
mod typed;

pub(crate) use pictures::{shows_picture, with_only_those_of, with_those_since};
pub(crate) use reading::{Read, Reader, is_blank_for, is_loose, may_mention};
pub use shown::Prose;
pub use span::{Span, plain};
pub(crate) use typed::{link_to, source};
