//! The commands for undo and redo.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* undo {
        Undo { reveal: Option<bool> } => decide::undo,
        Redo {} => decide::redo,
    }}};
}
pub(crate) use commands;
