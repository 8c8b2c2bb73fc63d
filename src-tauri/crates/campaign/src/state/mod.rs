//! Where the campaign stands now: the working types that events are applied to.

mod apply;
mod apply_objectives;
mod objective;
mod roster;

use std::sync::Arc;

use indexmap::IndexMap;
pub(crate) use objective::Objective;
pub(crate) use roster::Roster;
use rules::{Difficulty, RuleSet};

use crate::{
    Error, Id, Mode, Presence, Result, Target, Visibility,
    event::{Debt, Event, Offer, Profile, Request, Source, Tally, Writing},
    id::Place,
    words::Text,
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct State {
    /// Each rule set under the place that brought it in. The last one applies.
    pub rule_sets: Roster<Place, Arc<RuleSet>>,
    pub activities: Roster<Id, Activity>,
    pub legends: Roster<Id, Legend>,
    pub objectives: Roster<Id, Objective>,
    pub owed: Roster<Id, Arc<Debt>>,
    pub offers: Roster<Id, Offer>,
    pub sessions: Roster<u32, Session>,
    pub scenes: Roster<Id, Scene>,
    pub draft_notes: Roster<Id, DraftNote>,
    pub wargames: crate::battle::Wargames,
    pub amendments: Roster<Place, Amendment>,
    /// Outside undo; only their answers are undone.
    pub proposals: IndexMap<Id, Arc<Request>>,
    pub answers: Roster<Id, bool>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Activity {
    pub name: Text,
    pub minimum: Option<Difficulty>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Legend {
    pub profile: Profile,
    pub stability: u8,
    pub legend_skill: u8,
    pub presence: Presence,
    pub conditions: Vec<Text>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Session {
    pub title: Text,
    pub started: Place,
    pub ended: Option<(Place, Arc<Tally>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scene {
    pub title: Text,
    pub mode: Mode,
    pub visibility: Visibility,
    pub started: Place,
    pub open: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DraftNote {
    pub writing: Writing,
    pub visibility: Visibility,
}

/// What has been done to a journal entry since it was written.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Amendment {
    pub writing: Option<Writing>,
    pub visibility: Option<Visibility>,
    pub corrected: bool,
}

impl State {
    /// Takes back the latest record.
    pub fn revert(&mut self, record: u32) {
        // Spelt out in full, so that a new roster cannot be forgotten.
        let Self {
            rule_sets,
            activities,
            legends,
            objectives,
            owed,
            offers,
            sessions,
            scenes,
            draft_notes,
            wargames,
            amendments,
            proposals: _,
            answers,
        } = self;
        rule_sets.revert(record);
        activities.revert(record);
        legends.revert(record);
        objectives.revert(record);
        owed.revert(record);
        offers.revert(record);
        sessions.revert(record);
        scenes.revert(record);
        draft_notes.revert(record);
        wargames.revert(record);
        amendments.revert(record);
        answers.revert(record);
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        self.rule_sets
            .last()
            .expect("a campaign is founded with a rule set")
            .1
    }

    pub fn legend(&self, id: &Id) -> Result<&Legend> {
        self.legends
            .get(id)
            .ok_or_else(|| Error::not_found("Legend", id))
    }

    pub fn objective(&self, id: &Id) -> Result<&Objective> {
        self.objectives
            .get(id)
            .ok_or_else(|| Error::not_found("objective", id))
    }

    /// Today's name of something that can be linked to. A battle is known by its scene.
    pub fn name_of(&self, target: &Target) -> Option<&Text> {
        match target {
            Target::Objective(id) => Some(&self.objectives.get(id)?.brief.title),
            Target::Legend(id) => Some(&self.legends.get(id)?.profile.name),
            Target::Battle(id) => Some(&self.scenes.get(id)?.title),
        }
    }

    /// Objectives, drafted notes and battles share their ids, since one command puts any of them into play.
    pub fn is_id_taken(&self, id: &Id) -> bool {
        self.objectives.contains_key(id)
            || self.draft_notes.contains_key(id)
            || self.wargames.battles.contains_key(id)
            || self.scenes.contains_key(id)
    }

    /// The objective and those above it, nearest first.
    pub fn lineage<'a>(&'a self, id: &'a Id) -> impl Iterator<Item = &'a Id> {
        std::iter::successors(Some(id), |id| {
            self.objectives.get(*id)?.brief.parent.as_ref()
        })
    }

    pub fn running_session(&self) -> Option<(u32, &Session)> {
        let (number, session) = self.sessions.last()?;
        session.ended.is_none().then_some((*number, session))
    }

    /// The latest first. A secret scene leaves the public one open beneath it.
    pub fn open_scenes(&self) -> impl Iterator<Item = (&Id, &Scene)> {
        self.scenes.iter().rev().filter(|(_, scene)| scene.open)
    }

    /// The game session that a place in the log falls in.
    pub fn session_at(&self, place: Place) -> Option<u32> {
        let started = self
            .sessions
            .partition_point(|_, session| session.started <= place);
        let (number, session) = self.sessions.get_index(started.checked_sub(1)?)?;
        session
            .ended
            .as_ref()
            .is_none_or(|(ended, _)| place <= *ended)
            .then_some(*number)
    }

    /// An entry's text, if it has been edited.
    pub fn rewriting(&self, entry: Place) -> Option<&Writing> {
        self.amendments.get(&entry)?.writing.as_ref()
    }

    /// Today's visibility of an entry that has one of its own.
    pub fn visibility_of(&self, entry: Place, event: &Event) -> Option<Visibility> {
        let written = event.own_visibility()?;
        Some(
            self.amendments
                .get(&entry)
                .and_then(|it| it.visibility)
                .unwrap_or(written),
        )
    }

    pub fn waiting_proposals(&self) -> impl Iterator<Item = &Arc<Request>> {
        let proposals = self.proposals.values();
        proposals.filter(|request| {
            !self.answers.contains_key(&request.id) && self.legends.contains_key(&request.legend)
        })
    }
}

impl Debt {
    pub fn objective(&self) -> Option<&Id> {
        match &self.source {
            Source::Objective(id) => Some(id),
            Source::Called { .. } => None,
        }
    }
}

impl Offer {
    /// Made from its subject, so that a script can name it and a second offer replaces the first.
    pub fn id(&self) -> Id {
        let id = match self {
            Self::Step { step, .. } => format!("step:{step}"),
            Self::Condition { legend, .. } => format!("condition:{legend}"),
            Self::HandOver { legend } => format!("hand_over:{legend}"),
        };
        id.as_str().into()
    }
}
