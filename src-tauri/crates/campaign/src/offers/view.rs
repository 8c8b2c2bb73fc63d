//! The offers in the Monitor's tray.

use serde::Serialize;
use ts_rs::TS;

use super::Offer;
use crate::{
    kernel::Id,
    state::State,
    threats::{self, view::ThreatOfferView},
};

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
        /// An earlier ending of this step has moved the parent already.
        again: bool,
    },
    /// A Legend is Shaken or Broken, and may be given a condition.
    Condition { id: Id, legend: Id, broken: bool },
    /// A Legend has left, and their objectives may go to another.
    HandOver {
        id: Id,
        legend: Id,
        objectives: Vec<Id>,
    },
    Threat {
        id: Id,
        threat: Id,
        what: ThreatOfferView,
    },
    /// Time is up: fail it, make a Progress Test, or extend.
    Deadline { id: Id, objective: Id },
}

pub(crate) fn offers(state: &State) -> Vec<OfferView> {
    let title = |id: &Id| {
        state
            .objectives
            .get(id)
            .map(|it| it.brief.title.to_string())
    };
    let offers = state
        .offers
        .iter()
        .map(|(id, offer)| match (id.clone(), offer.clone()) {
            (
                id,
                Offer::Step {
                    step,
                    parent,
                    by,
                    again,
                },
            ) => OfferView::Step {
                id,
                step_title: title(&step).unwrap_or_default(),
                step,
                parent,
                by,
                again,
            },
            (id, Offer::Threat(offer)) => {
                let (threat, what) = threats::view::offer(state, offer);
                OfferView::Threat { id, threat, what }
            }
            (id, Offer::Condition { legend, broken }) => {
                OfferView::Condition { id, legend, broken }
            }
            (id, Offer::HandOver { legend }) => OfferView::HandOver {
                id,
                objectives: state
                    .objectives_of(&legend)
                    .map(|(id, _)| id.clone())
                    .collect(),
                legend,
            },
        });
    let due = state.objectives.iter().filter(|(_, it)| {
        it.is_active() && it.countdown().is_some_and(|countdown| countdown.left == 0)
    });
    let due = due.map(|(id, _)| OfferView::Deadline {
        id: format!("deadline:{id}").as_str().into(),
        objective: id.clone(),
    });
    due.chain(offers).collect()
}
