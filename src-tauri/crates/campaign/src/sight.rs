//! The one place that decides what an audience may see. It asks today's visibility, never that of the day.

use crate::{
    kernel::{Access, Audience, Id, Seen, Target},
    objectives::Objective,
    state::State,
    thing::Thing,
};

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub state: &'a State,
    pub audience: &'a Audience,
}

impl<'a> Sight<'a> {
    pub fn new(state: &'a State, audience: &'a Audience) -> Self {
        Self { state, audience }
    }

    /// What every player sees.
    pub fn of_players(state: &'a State) -> Self {
        Self::new(state, &Audience::Players)
    }

    pub fn is_monitor(&self) -> bool {
        *self.audience == Audience::Monitor
    }

    pub fn sees<'t>(&self, access: impl Into<Access<'t>>) -> Seen {
        access.into().seen_by(self.audience)
    }

    /// Whether at least its name may be shown.
    pub fn shows<'t>(&self, access: impl Into<Access<'t>>) -> bool {
        self.sees(access) != Seen::Not
    }

    /// A thing of which at least the name may be shown.
    pub fn thing(&self, target: &Target) -> Option<Thing<'a>> {
        self.state
            .thing(target)
            .filter(|thing| self.shows(thing.access))
    }

    pub fn sees_target(&self, target: &Target) -> bool {
        self.thing(target).is_some()
    }

    /// An objective of which at least the title may be shown.
    pub fn objective(&self, id: &Id) -> Option<(&'a Objective, Seen)> {
        let objective = self.state.objectives.get(id)?;
        let seen = self.sees(objective);
        (seen != Seen::Not).then_some((objective, seen))
    }

    pub fn sees_whole(&self, objective: &Id) -> bool {
        matches!(self.objective(objective), Some((_, Seen::Whole)))
    }
}
