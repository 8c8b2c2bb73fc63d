//! The commands for house rules and Activities.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* house_rules {
        AddActivity { id: Option<Id>, name: String, minimum: Option<Difficulty> }
            => decide::add_activity,
        /// Replaces both the name and the minimum.
        EditActivity { activity: Id, name: String, minimum: Option<Difficulty> }
            => decide::edit_activity,
        RemoveActivity { activity: Id } => decide::remove_activity,
        SetRules { rules: Box<RuleSet> } => decide::set_rules,
    }}};
}
pub(crate) use commands;
