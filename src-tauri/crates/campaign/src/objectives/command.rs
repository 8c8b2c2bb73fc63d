//! The commands for objectives.

use rules::{Difficulty, Trait};
use serde::Deserialize;
use ts_rs::TS;

use super::CountedBy;
use crate::kernel::{Id, Visibility, check::given};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* objectives {
        AddObjective(new: NewObjective) => decide::add,
        EditObjective(edit: ObjectiveEdit) => decide::edit,
        Hide { objective: Id } => decide::hide,
        /// Back to the level that it was hidden from. Without its `history`, players get one entry
        /// with how it stands.
        Reveal { objective: Id, history: Option<bool> } => decide::reveal,
        Progress { objective: Id, by: i32, reason: Option<String> } => decide::progress,
        /// Takes a `target`, or an `outcome` in place of the roll.
        ActivityTest {
            objective: Id,
            legend: Id,
            activity: Option<Id>,
            target: Option<i32>,
            roll: Option<i32>,
            outcome: Option<Outcome>,
            reason: Option<String>
        } => decide::activity_test,
        ProgressTest { objective: Id, roll: Option<i32> } => decide::progress_test,
        Twist { objective: Id, text: String } => decide::twist,
        /// Takes an untold twist out of the tray. It can still be told.
        SkipTwist { objective: Id } => decide::skip_twist,
        DoubleDown { objective: Id, title: String, consequence: Option<String> }
            => decide::double_down,
        GiveUp { objective: Id } => decide::give_up,
        Abandon { objective: Id, reason: Option<String> } => decide::abandon,
        MakeImpossible { objective: Id, reason: Option<String> } => decide::make_impossible,
        MissDeadline { objective: Id, reason: Option<String> } => decide::miss_deadline,
        CountDown { objective: Id } => decide::count_down,
        ExtendDeadline { objective: Id, by: i32, words: Option<String> } => decide::extend_deadline,
        Reopen { objective: Id, progress: Option<i32>, reason: Option<String> } => decide::reopen,
        SetContributors { objective: Id, legends: Vec<Id> } => decide::set_contributors,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewObjective {
    pub id: Option<Id>,
    pub title: String,
    pub difficulty: Difficulty,
    pub traits: Option<Vec<Trait>>,
    pub consequence: Option<String>,
    pub deadline: Option<DeadlineInput>,
    pub legends: Option<Vec<Id>>,
    pub parent: Option<Id>,
    pub visibility: Option<Visibility>,
    pub private_notes: Option<String>,
    pub draft: Option<bool>,
    /// The player's proposal that this accepts.
    pub proposal: Option<Id>,
    /// For one that ended before it was entered here. Nothing is owed for it.
    pub ended: Option<EndedAs>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum EndedAs {
    Completed,
    Failed,
}

/// What is left out stays as it is. `null` removes a deadline or a parent.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct ObjectiveEdit {
    pub objective: Id,
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub traits: Option<Vec<Trait>>,
    pub consequence: Option<String>,
    #[serde(default, deserialize_with = "given")]
    pub deadline: Option<Option<DeadlineInput>>,
    pub legends: Option<Vec<Id>>,
    #[serde(default, deserialize_with = "given")]
    pub parent: Option<Option<Id>>,
    pub visibility: Option<Visibility>,
    pub private_notes: Option<String>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct DeadlineInput {
    pub words: Option<String>,
    /// By hand, unless given.
    pub by: Option<CountedBy>,
    /// Without it the deadline does not count down.
    pub left: Option<i32>,
}
