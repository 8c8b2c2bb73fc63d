//! The commands for pictures and handouts.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* pictures {
        /// From now on, `![[name]]` in a new text shows this stored picture.
        NamePicture { picture: Id, name: String } => decide::name,
        /// Without a `picture`, takes the portrait away.
        SetPortrait { legend: Id, picture: Option<Id> } => decide::set_portrait,
        /// Takes one of a note's `entry`, a `draft` note, a `page` and a `picture`. A hidden text needs `reveal`.
        ShowOnTable {
            entry: Option<String>,
            draft: Option<Id>,
            page: Option<Id>,
            picture: Option<Id>,
            reveal: Option<bool>
        } => decide::show_on_table,
        ClearTable {} => decide::clear_table,
    }}};
}
pub(crate) use commands;
