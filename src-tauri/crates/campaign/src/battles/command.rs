//! The commands for battles.

use battles::{Facts, PerSide, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Totals;
use crate::kernel::{Id, Visibility};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* battles {
        /// `file` names the pack in a refusal. A pack with the same id is replaced.
        LoadPack { file: Option<String>, text: String } => decide::load_pack,
        RemovePack { pack: String } => decide::remove_pack,
        SavePreset { id: Option<Id>, mission: String, event: String, name: String, values: Facts }
            => decide::save_preset,
        RemovePreset { preset: Id } => decide::remove_preset,
        ResetPool { army: Option<String> } => decide::reset_pool,
        SetUpBattle(plan: BattlePlan) => decide::set_up_battle,
        EditBattle(plan: BattlePlan) => decide::edit_battle,
        CallOffBattle { battle: Id } => decide::call_off_battle,
        /// `entry` is as on a battle sheet.
        LogBattle { battle: Id, id: Option<Id>, entry: Facts } => decide::log_battle,
        CorrectBattleEntry { battle: Id, entry: Id, to: Facts } => decide::correct_battle_entry,
        RemoveBattleEntry { battle: Id, entry: Id } => decide::remove_battle_entry,
        /// The next one, if left out.
        SetRound { battle: Id, round: Option<i32> } => decide::set_round,
        EndBattle { battle: Id, facts: Option<Facts> } => decide::end_battle,
        /// With no `value`, takes the fact back.
        SetBattleFact {
            battle: Id,
            side: Option<Side>,
            name: String,
            #[serde(default, deserialize_with = "given")]
            value: Option<Value>,
            /// Further facts that change with it, laid out as a sheet's `end`.
            also: Option<Facts>
        } => decide::set_battle_fact,
        ResumeBattle { battle: Id } => decide::resume_battle,
        EnterTotals { battle: Id, totals: Totals } => decide::enter_totals,
        /// `changes` replaces what the result suggests.
        ApplyBattle { battle: Id, changes: Option<Vec<Segments>> } => decide::apply_battle,
        /// Each of `tables` is set up in it, in the same step.
        StartEngagement {
            id: Option<Id>,
            title: String,
            visibility: Option<Visibility>,
            tables: Option<Vec<BattlePlan>>
        } => decide::start_engagement,
        /// `changes` replaces the net change that the finished tables suggest.
        ApplyEngagement { engagement: Id, changes: Option<Vec<Segments>> } => decide::apply_engagement,
        CallOffEngagement { engagement: Id } => decide::call_off_engagement,
    }}};
}
pub(crate) use commands;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, optional_fields)]
pub struct BattlePlan {
    pub id: Option<Id>,
    pub title: Option<String>,
    /// An id from the library. With `game`, any name.
    pub mission: String,
    /// A game that the library does not hold, whose battles are known by their totals alone.
    pub game: Option<String>,
    pub armies: PerSide<String>,
    pub rounds: Option<i32>,
    pub legends_side: Option<Side>,
    /// Objectives and threats.
    pub stakes: Option<Vec<Id>>,
    /// As on a battle sheet. A secondary that is left out is rolled, or drawn from the pool.
    pub setup: Option<Facts>,
    pub pool: Option<bool>,
    pub visibility: Option<Visibility>,
    pub draft: Option<bool>,
    /// For a battle that has already been fought.
    pub totals: Option<Totals>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engagement: Option<Id>,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export)]
pub struct Segments {
    /// Or a threat.
    #[serde(alias = "threat")]
    pub objective: Id,
    pub by: i32,
}
