//! What a battle can be fought over: an objective or a threat. The two never share an id.

use crate::{
    kernel::{Id, Target, Text},
    objectives::Objective,
    state::State,
    threats::Threat,
};

#[derive(Clone, Copy)]
pub(crate) enum Stake<'a> {
    Objective(&'a Objective),
    Threat(&'a Threat),
}

impl State {
    pub(crate) fn stake(&self, id: &Id) -> Option<Stake<'_>> {
        let objective = self.objectives.get(id).map(Stake::Objective);
        objective.or_else(|| self.threats.by_id.get(id).map(Stake::Threat))
    }
}

impl<'a> Stake<'a> {
    pub fn target(self, id: &Id) -> Target {
        match self {
            Self::Objective(_) => Target::Objective(id.clone()),
            Self::Threat(_) => Target::Threat(id.clone()),
        }
    }

    pub fn title(self) -> &'a Text {
        match self {
            Self::Objective(it) => &it.brief.title,
            Self::Threat(it) => &it.brief.title,
        }
    }

    pub fn has_ended(self) -> bool {
        match self {
            Self::Objective(it) => it.ended.is_some(),
            Self::Threat(it) => it.ended.is_some(),
        }
    }

    pub fn can_move(self) -> bool {
        match self {
            Self::Objective(it) => it.is_active(),
            Self::Threat(it) => it.is_active(),
        }
    }

    /// What the Legends gain fills an objective, and erases a threat.
    pub fn segments_for(self, gain: i32) -> i32 {
        match self {
            Self::Objective(_) => gain,
            Self::Threat(_) => -gain,
        }
    }
}
