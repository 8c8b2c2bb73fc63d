//! The Activities, for the Monitor.

use rules::Difficulty;
use serde::Serialize;
use ts_rs::TS;

use crate::{kernel::Id, state::State};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ActivityView {
    pub id: Id,
    pub name: String,
    pub minimum: Option<Difficulty>,
}

pub(crate) fn activities(state: &State) -> Vec<ActivityView> {
    let activities = state
        .house_rules
        .activities
        .iter()
        .map(|(id, it)| ActivityView {
            id: id.clone(),
            name: it.name.to_string(),
            minimum: it.minimum,
        });
    activities.collect()
}
