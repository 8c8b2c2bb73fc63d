//! The proposals so far, and their answers.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Asked, Event, Players, Proposed};
use crate::{
    kernel::{Audience, Id, Position, Revert, Seen, UndoMap},
    sight::Sight,
    state::{State, Subject},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PlayersState {
    /// Outside undo; only their answers are undone.
    pub proposals: IndexMap<Id, Arc<Proposed>>,
    pub answers: UndoMap<Id, bool>,
}

impl PlayersState {
    pub fn receive(&mut self, proposed: &Arc<Proposed>) {
        self.proposals.insert(proposed.id.clone(), proposed.clone());
    }
}

impl Revert for PlayersState {
    fn revert(&mut self, record: u32) {
        self.answers.revert(record);
    }
}

impl Subject for Players {
    type Event = Event;
    type State = PlayersState;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        // A proposal is a record of its own, which the history takes in.
        let Event::Answered { proposal, accepted } = event else {
            return None;
        };
        state.players.answers.put(at.0, proposal.clone(), *accepted);
        Some(())
    }
}

pub(super) fn waiting(state: &State) -> impl Iterator<Item = &Arc<Proposed>> {
    let PlayersState { proposals, answers } = &state.players;
    proposals
        .values()
        .filter(|it| !answers.contains_key(&it.id) && state.legends.contains_key(&it.legend))
}

impl Proposed {
    pub fn is_seen(&self, sight: Sight) -> bool {
        let own = matches!(sight.audience, Audience::Legend(id) if *id == self.legend);
        let about_seen = match &self.asked {
            Asked::Objective(_) => true,
            // Once its objective has ended in another way, there is nothing left to ask or answer.
            Asked::Abandon(id) => sight.objective(id).is_some_and(|(it, seen)| {
                let granted = sight.state.players.answers.get(&self.id) == Some(&true);
                it.is_open() || (granted && seen == Seen::Whole)
            }),
        };
        (own || sight.is_monitor()) && about_seen
    }
}
