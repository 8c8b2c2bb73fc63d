//! The rest of the Monitor's view: the tray, drafts, house rules and undo.

use rules::{Difficulty, RuleSet};
use serde::Serialize;
use ts_rs::TS;

use super::{SceneView, SessionView, Sight, UndoView, prose};
use crate::{
    Campaign, Id, Target, Visibility,
    event::{Offer, Request, Wish},
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct MonitorTable {
    pub name: String,
    /// The running game session, or else the last.
    pub session: Option<SessionView>,
    pub scene: Option<SceneView>,
    /// Drafts, and those whose result is still to be applied.
    pub battles: Vec<super::MonitorBattle>,
    pub presets: Vec<super::Preset>,
    pub offers: Vec<OfferView>,
    /// Those that wait for an answer.
    pub proposals: Vec<ProposalView>,
    pub activities: Vec<ActivityView>,
    pub draft_notes: Vec<DraftNoteView>,
    pub rules: RuleSet,
    /// Whether the Monitor has set the rules at least once.
    pub house_ruled: bool,
    pub undo: Option<UndoView>,
    /// What a redo would bring back.
    pub redo: Option<String>,
    /// How many objectives have ended.
    pub archived: u32,
    /// Whether the journal goes back further than its latest page.
    pub older_entries: bool,
}

/// A question for the Monitor. All but a deadline can be dismissed by their `id`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum OfferView {
    /// A step has ended, and offers segments on its parent.
    Step {
        id: Id,
        step: Id,
        step_title: String,
        parent: Id,
        by: i8,
    },
    /// A Legend is Shaken or Broken, and may be given a condition.
    Condition { id: Id, legend: Id, broken: bool },
    /// A Legend has left, and their objectives may go to another.
    HandOver { id: Id, legend: Id },
    /// Time is up: fail it, make a Progress Test, or extend.
    Deadline { id: Id, objective: Id },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProposalView {
    pub id: Id,
    pub legend: Id,
    /// The objective to abandon; `null` when a new one is proposed.
    pub abandon: Option<Id>,
    pub title: String,
    pub pitch: String,
    /// Whether the player asks that the others do not see it.
    pub personal: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ActivityView {
    pub id: Id,
    pub name: String,
    pub minimum: Option<Difficulty>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct DraftNoteView {
    pub id: Id,
    pub text: String,
    pub visibility: Visibility,
}

impl Campaign {
    pub(super) fn monitor_table(&self, older_entries: bool) -> MonitorTable {
        let sight = self.monitor_sight();
        let state = sight.state;
        let activities = state.activities.iter().map(|(id, it)| ActivityView {
            id: id.clone(),
            name: it.name.to_string(),
            minimum: it.minimum,
        });
        let draft_notes = state.draft_notes.iter().map(|(id, it)| DraftNoteView {
            id: id.clone(),
            text: prose::source(&it.writing, state),
            visibility: it.visibility,
        });
        MonitorTable {
            name: self.name.clone(),
            session: sight.sessions().next_back(),
            scene: sight.scene(),
            battles: sight.monitor_battles(),
            presets: state.wargames.presets.values().cloned().collect(),
            offers: sight.offers(),
            proposals: state
                .waiting_proposals()
                .filter(|it| sight.sees_request(it))
                .map(|it| sight.proposal(it))
                .collect(),
            activities: activities.collect(),
            draft_notes: draft_notes.collect(),
            rules: self.rules().clone(),
            house_ruled: state.rule_sets.len() > 1,
            undo: self.undo_view(),
            redo: self.redo_label(),
            archived: state
                .objectives
                .values()
                .filter(|it| it.ended.is_some())
                .count() as u32,
            older_entries,
        }
    }
}

impl Sight<'_> {
    fn offers(&self) -> Vec<OfferView> {
        let offers =
            self.state
                .offers
                .iter()
                .map(|(id, offer)| match (id.clone(), offer.clone()) {
                    (id, Offer::Step { step, parent, by }) => OfferView::Step {
                        id,
                        step_title: self.title(&step),
                        step,
                        parent,
                        by,
                    },
                    (id, Offer::Condition { legend, broken }) => {
                        OfferView::Condition { id, legend, broken }
                    }
                    (id, Offer::HandOver { legend }) => OfferView::HandOver { id, legend },
                });
        let due = self.state.objectives.iter().filter(|(_, it)| {
            it.is_active() && it.countdown().is_some_and(|countdown| countdown.left == 0)
        });
        let due = due.map(|(id, _)| OfferView::Deadline {
            id: format!("deadline:{id}").as_str().into(),
            objective: id.clone(),
        });
        due.chain(offers).collect()
    }

    pub(super) fn proposal(&self, request: &Request) -> ProposalView {
        let (abandon, title) = match &request.wish {
            Wish::Objective(title) => (None, title.to_string()),
            Wish::Abandon(id) => (Some(id.clone()), self.title(id)),
        };
        ProposalView {
            id: request.id.clone(),
            legend: request.legend.clone(),
            abandon,
            title,
            pitch: request.pitch.to_string(),
            personal: request.personal,
        }
    }

    fn title(&self, objective: &Id) -> String {
        self.state
            .name_of(&Target::Objective(objective.clone()))
            .map(ToString::to_string)
            .unwrap_or_default()
    }
}
