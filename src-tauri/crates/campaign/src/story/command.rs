//! The commands for game sessions and scenes.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* story {
        StartSession { title: Option<String> } => decide::start_session,
        EndSession {} => decide::end_session,
        StartScene { title: String, mode: Option<Mode>, visibility: Option<Visibility> }
            => decide::start_scene,
        EndScene {} => decide::end_scene,
        /// Hides a scene with the notes and rolls that were made in it. `entry` is its heading.
        HideScene { entry: String } => decide::hide_scene,
    }}};
}
pub(crate) use commands;
