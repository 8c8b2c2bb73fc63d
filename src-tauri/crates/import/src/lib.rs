//! Moving in: a folder of Markdown, such as an Obsidian vault, becomes pages and past game sessions.
//!
//! [`Folder::read`] reads the notes, [`Folder::preview`] guesses what each should become, and
//! [`Folder::import`] plays those guesses, or the Monitor's own choices, as one command.

mod bring;
mod dates;
mod exported;
mod folder;
mod guess;
mod index;
mod known;
mod links;
mod note;
mod numbering;
mod pictures;
mod preview;
mod properties;
mod sessions;
mod vocabulary;

pub use bring::Report;
pub use folder::{Folder, Skipped};
pub use preview::{Becomes, Choice, Guess, Preview};

/// Is told how much is done, and of how much. Its error stops the work.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) -> campaign::Result<()> + Sync);
