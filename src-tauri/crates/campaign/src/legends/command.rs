//! The commands for Legends.

use serde::Deserialize;
use ts_rs::TS;

use crate::kernel::Id;

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* legends {
        AddLegend(new: NewLegend) => decide::add,
        EditLegend(edit: LegendEdit) => decide::edit,
        SetPresence { legend: Id, presence: Presence } => decide::set_presence,
        /// Gives a Legend's open objectives to another. A personal one goes only if it is listed.
        HandOver { legend: Id, to: Id, objectives: Option<Vec<Id>> } => decide::hand_over,
        /// Takes `by` or `to`. A secret one moves the number and tells the players nothing.
        AdjustStability {
            legend: Id,
            by: Option<i32>,
            to: Option<i32>,
            reason: Option<String>,
            visibility: Option<Visibility>
        } => decide::adjust_stability,
        SetLegendSkill { legend: Id, to: i32, reason: Option<String>, visibility: Option<Visibility> }
            => decide::set_legend_skill,
        AddCondition { legend: Id, condition: String } => decide::add_condition,
        ClearCondition { legend: Id, condition: String } => decide::clear_condition,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct NewLegend {
    pub id: Option<Id>,
    pub name: String,
    pub player: Option<String>,
    /// As `#rrggbb`.
    pub colour: Option<String>,
    pub stability: Option<i32>,
    pub legend_skill: Option<i32>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct LegendEdit {
    pub legend: Id,
    pub name: Option<String>,
    pub player: Option<String>,
    pub colour: Option<String>,
}
