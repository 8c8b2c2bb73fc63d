//! The commands for undo and redo.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* undo {
        /// With `step`, it is refused if a later step has arrived since, as one from a phone can.
        Undo { reveal: Option<bool>, step: Option<u32> } => decide::undo,
        Redo {} => decide::redo,
    }}};
}
pub(crate) use commands;
