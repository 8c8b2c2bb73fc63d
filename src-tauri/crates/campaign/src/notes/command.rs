//! The commands for notes and free rolls.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* notes {
        /// Obsidian's Markdown. `[[Name]]` links, and `%%words%%` are for the Monitor alone.
        /// A personal one is read by its `legends`.
        Note { text: String, visibility: Option<Visibility>, legends: Option<Vec<Id>> }
            => decide::note,
        /// Prepares a note, or rewrites the draft with this id.
        DraftNote { id: Option<Id>, text: String, visibility: Option<Visibility> }
            => decide::draft_note,
        Roll {
            dice: String,
            total: Option<i32>,
            reason: Option<String>,
            visibility: Option<Visibility>
        } => decide::roll,
    }}};
}
pub(crate) use commands;
