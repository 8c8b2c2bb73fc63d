//! The commands for drafts.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* drafts {
        /// Takes the id of any kind of draft.
        PutIntoPlay { draft: Id } => decide::put_into_play,
        DiscardDraft { draft: Id } => decide::discard_draft,
    }}};
}
pub(crate) use commands;
