//! Proposals, for the Monitor and for the player who made them.

use serde::Serialize;
use ts_rs::TS;

use super::{Asked, Proposed, apply};
use crate::{kernel::Id, sight::Sight, state::State};

/// How many answered proposals a player is still shown.
const ANSWERS: usize = 5;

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
pub struct OwnProposal {
    pub proposal: ProposalView,
    pub answer: Answer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Answer {
    Waiting,
    Accepted,
    Declined,
}

/// Those that wait for an answer.
pub(crate) fn waiting(sight: Sight) -> Vec<ProposalView> {
    let seen = apply::waiting(sight.state).filter(|it| it.is_seen(sight));
    seen.map(|it| proposal(sight.state, it)).collect()
}

/// The newest first.
pub(crate) fn own(sight: Sight) -> Vec<OwnProposal> {
    let (players, mut answered) = (&sight.state.players, 0);
    let own = players
        .proposals
        .values()
        .rev()
        .filter(|it| it.is_seen(sight));
    own.filter_map(|it| {
        let answer = match players.answers.get(&it.id) {
            None => Answer::Waiting,
            Some(true) => Answer::Accepted,
            Some(false) => Answer::Declined,
        };
        answered += usize::from(answer != Answer::Waiting);
        (answer == Answer::Waiting || answered <= ANSWERS).then(|| OwnProposal {
            proposal: proposal(sight.state, it),
            answer,
        })
    })
    .collect()
}

fn proposal(state: &State, proposed: &Proposed) -> ProposalView {
    let (abandon, title) = match &proposed.asked {
        Asked::Objective(title) => (None, Some(title)),
        Asked::Abandon(id) => (
            Some(id.clone()),
            state.objectives.get(id).map(|it| &it.brief.title),
        ),
    };
    ProposalView {
        id: proposed.id.clone(),
        legend: proposed.legend.clone(),
        abandon,
        title: title.map(ToString::to_string).unwrap_or_default(),
        pitch: proposed.pitch.to_string(),
        personal: proposed.personal,
    }
}
