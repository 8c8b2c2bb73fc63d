//! Text with links in it: the journal's sentences, and the Monitor's Markdown notes.

mod event;
pub(crate) mod links;
mod names;
mod prose;

pub(crate) use event::{Piece, Writing};
pub(crate) use names::{fold, fold_into};
pub(crate) use prose::source;
pub use prose::{Prose, Span, plain};
