//! The commands for planned scenes. `put_into_play` starts one, as it does any draft.

use serde::Deserialize;
use ts_rs::TS;

use crate::{
    kernel::{Id, Visibility},
    story::Mode,
};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* prep {
        PlanScene(new: NewPlan) => decide::add,
        EditPlan(edit: PlanEdit) => decide::edit,
        /// To the end, unless it is to come `before` another.
        MovePlan { plan: Id, before: Option<Id> } => decide::reorder,
        /// Its drafts and pages stay.
        RemovePlan { plan: Id } => decide::remove,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewPlan {
    pub id: Option<Id>,
    pub title: String,
    pub mode: Option<Mode>,
    /// Of the scene, once it starts.
    pub visibility: Option<Visibility>,
    pub private_notes: Option<String>,
    /// Objectives, threats, notes and battles.
    pub drafts: Option<Vec<Id>>,
    pub pages: Option<Vec<Id>>,
}

/// What is left out stays as it is. A list replaces the one before.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct PlanEdit {
    pub plan: Id,
    pub title: Option<String>,
    pub mode: Option<Mode>,
    pub visibility: Option<Visibility>,
    pub private_notes: Option<String>,
    pub drafts: Option<Vec<Id>>,
    pub pages: Option<Vec<Id>>,
}
