//! The one place that decides what an audience may see. It asks today's visibility, never that of the day.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Campaign, Id, Result, Target, Visibility,
    event::{Debt, Request, Source, Wish},
    state::{Objective, State},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[ts(export)]
pub enum Audience {
    Monitor,
    /// The shared view of the whole table.
    Players,
    Legend(Id),
}

impl From<&str> for Audience {
    /// Reads `monitor`, `players` or a Legend's id.
    fn from(who: &str) -> Self {
        match who {
            "monitor" => Self::Monitor,
            "players" => Self::Players,
            legend => Self::Legend(legend.into()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Seen {
    Not,
    /// Its title and how it ended.
    Veiled,
    Whole,
}

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub state: &'a State,
    pub audience: &'a Audience,
}

impl Campaign {
    pub(crate) fn sight<'a>(&'a self, audience: &'a Audience) -> Result<Sight<'a>> {
        if let Audience::Legend(id) = audience {
            self.history.state.legend(id)?;
        }
        Ok(Sight::new(&self.history.state, audience))
    }

    pub(crate) fn monitor_sight(&self) -> Sight<'_> {
        Sight::new(&self.history.state, &Audience::Monitor)
    }
}

impl<'a> Sight<'a> {
    pub fn new(state: &'a State, audience: &'a Audience) -> Self {
        Self { state, audience }
    }

    pub fn is_monitor(&self) -> bool {
        *self.audience == Audience::Monitor
    }

    /// A draft is not in play, so it is not seen here even by the Monitor.
    pub fn sees(&self, objective: &Objective) -> Seen {
        let brief = &objective.brief;
        match (self.audience, brief.visibility) {
            _ if objective.is_draft() => Seen::Not,
            (Audience::Monitor, _) | (_, Visibility::Public) => Seen::Whole,
            (_, Visibility::Veiled) => Seen::Veiled,
            (Audience::Legend(id), Visibility::Personal) if brief.legends.contains(id) => {
                Seen::Whole
            }
            (_, Visibility::Personal | Visibility::Secret) => Seen::Not,
        }
    }

    /// An objective of which at least the title may be shown.
    pub fn objective(&self, id: &Id) -> Option<(&'a Objective, Seen)> {
        let objective = self.state.objectives.get(id)?;
        let seen = self.sees(objective);
        (seen != Seen::Not).then_some((objective, seen))
    }

    /// For notes, scenes and rolls.
    pub fn shows(&self, visibility: Visibility) -> bool {
        self.is_monitor() || visibility == Visibility::Public
    }

    pub fn sees_target(&self, target: &Target) -> bool {
        match target {
            Target::Objective(id) => self.objective(id).is_some(),
            Target::Legend(id) => self.state.legends.contains_key(id),
            Target::Battle(id) => self
                .state
                .scenes
                .get(id)
                .is_some_and(|scene| self.shows(scene.visibility)),
        }
    }

    pub fn sees_debt(&self, debt: &Debt) -> bool {
        match &debt.source {
            Source::Objective(id) => matches!(self.objective(id), Some((_, Seen::Whole))),
            Source::Called { visibility, .. } => self.shows(*visibility),
        }
    }

    pub fn sees_request(&self, request: &Request) -> bool {
        let own = matches!(self.audience, Audience::Legend(id) if *id == request.legend);
        let about_seen = match &request.wish {
            Wish::Objective(_) => true,
            Wish::Abandon(id) => self.objective(id).is_some(),
        };
        (own || self.is_monitor()) && about_seen
    }
}
