//! The commands that mend a journal entry.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* corrections {
        EditEntry { entry: String, text: Option<String>, visibility: Option<Visibility> }
            => decide::edit_entry,
        /// Appends the opposite of an entry's change.
        Correct { entry: String, reason: Option<String> } => decide::correct,
    }}};
}
pub(crate) use commands;
