//! The party, which every audience sees alike.

use serde::Serialize;
use ts_rs::TS;

use super::Presence;
use crate::{kernel::Id, state::State};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct LegendView {
    pub id: Id,
    pub name: String,
    pub player: String,
    pub colour: String,
    pub stability: u8,
    pub max_stability: u8,
    pub broken: bool,
    pub legend_skill: u8,
    pub presence: Presence,
    pub conditions: Vec<String>,
    /// A picture's id.
    pub portrait: Option<Id>,
}

pub(crate) fn party(state: &State) -> Vec<LegendView> {
    let party = state.legends.iter().map(|(id, legend)| LegendView {
        id: id.clone(),
        name: legend.profile.name.to_string(),
        player: legend.profile.player.to_string(),
        colour: legend.profile.colour.to_string(),
        stability: legend.stability,
        max_stability: state.rules().stability.maximum.max(legend.stability),
        broken: legend.stability == 0,
        legend_skill: legend.legend_skill,
        presence: legend.presence,
        portrait: state.pictures.portraits.get(id).cloned(),
        conditions: legend.conditions.iter().map(ToString::to_string).collect(),
    });
    party.collect()
}
