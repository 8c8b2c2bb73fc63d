//! The one place that decides what an audience may see. It asks today's visibility, never that of the day.

use crate::{
    kernel::{Access, Audience, Id, Position, Seen, Target},
    objectives::Objective,
    state::State,
    thing::{Thing, Version},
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

    /// Whether the story of a thing is told as far back as this.
    pub fn reaches(&self, told_from: Option<Position>, at: Position) -> bool {
        self.is_monitor() || told_from <= Some(at)
    }

    /// Part of a thing's wording once a record was played. Wording that was replaced while this
    /// audience saw less than `needed` never reaches them: they get what replaced it.
    pub fn wording<T: PartialEq>(
        &self,
        target: &Target,
        record: u32,
        needed: Seen,
        part: impl Fn(&Version) -> &T,
    ) -> Option<&'a T> {
        let versions = self.state.versions_from(target, record);
        let (then, today) = (part(versions.first()?), part(versions.last()?));
        if self.is_monitor() || then == today {
            return Some(then);
        }
        let replaced_in_sight = |pair: &&[Version]| {
            part(&pair[0]) != part(&pair[1]) && self.sees(pair[0].access()) >= needed
        };
        Some(
            versions
                .windows(2)
                .find(replaced_in_sight)
                .map_or(today, |pair| part(&pair[0])),
        )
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
