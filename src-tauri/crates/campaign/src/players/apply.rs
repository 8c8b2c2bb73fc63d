//! What phones may do, what they have sent, and the answers.

use std::{collections::HashMap, sync::Arc};

use indexmap::IndexMap;
use jiff::Timestamp;
use rules::Outcome;
use serde::Serialize;
use ts_rs::TS;

use super::{Allowed, Asked, Choice, Event, Player, PlayerTest, Players, Proposed, Signature};
use crate::{
    kernel::{Audience, Id, Position, Revert, Seen, Text, UndoMap},
    sight::Sight,
    state::{State, Subject},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PlayersState {
    /// Outside undo; only their answers are undone.
    pub proposals: IndexMap<Id, Arc<Proposed>>,
    pub answers: UndoMap<Id, bool>,
    allowed: UndoMap<(), Allowed>,
    /// Those that wait, and each Legend's that were declined since their last.
    pub tests: UndoMap<Id, MadeTest>,
    /// By objective and Legend.
    pub choices: UndoMap<(Id, Id), Choice>,
    /// Outside undo, so that an action that is sent again cannot bring back what was undone.
    pub keys: HashMap<(Player, Text), Acted>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct MadeTest {
    pub test: Arc<PlayerTest>,
    pub made: Position,
    pub declined: bool,
}

/// The answer to an action that was stored.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Acted {
    /// That of the journal entries that it wrote.
    #[ts(type = "string")]
    pub time: Timestamp,
    /// After a test.
    pub outcome: Option<Outcome>,
    /// Of the Activity test or the battle entry that it made.
    pub id: Option<Id>,
    /// On a battle's link, what stands for the score as this action left it.
    pub seen: Option<String>,
}

impl Signature {
    pub fn answer(&self, time: Timestamp) -> Acted {
        Acted {
            time,
            outcome: self.outcome,
            id: self.id.clone(),
            seen: self.seen.clone(),
        }
    }
}

impl PlayersState {
    pub fn allowed(&self) -> Allowed {
        self.allowed.get(&()).copied().unwrap_or_default()
    }

    pub fn remember(&mut self, by: &Signature, time: Timestamp) {
        self.keys
            .insert((by.player.clone(), by.key.clone()), by.answer(time));
    }

    pub fn receive(&mut self, proposed: &Arc<Proposed>) {
        self.proposals.insert(proposed.id.clone(), proposed.clone());
    }
}

impl Revert for PlayersState {
    fn revert(&mut self, record: u32) {
        self.answers.revert(record);
        self.allowed.revert(record);
        self.tests.revert(record);
        self.choices.revert(record);
    }
}

impl Subject for Players {
    type Event = Event;
    type State = PlayersState;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        let (players, record) = (&mut state.players, at.0);
        match event {
            // A proposal is a record of its own, which the history takes in.
            Event::Proposed(_) => return None,
            Event::Answered { proposal, accepted } => {
                players.answers.put(record, proposal.clone(), *accepted)
            }
            Event::PlayersAllowed(allowed) => players.allowed.put(record, (), *allowed),
            Event::TestMade(test) => {
                let made = MadeTest {
                    test: test.clone(),
                    made: at,
                    declined: false,
                };
                players.tests.put(record, test.id.clone(), made)
            }
            Event::TestAccepted(test) => players.tests.remove(record, &test.id)?,
            Event::TestDeclined { test } => players.tests.edit(record, test)?.declined = true,
            Event::TestDropped { test } => players.tests.remove(record, test)?,
            Event::ChoiceSaid {
                objective,
                legend,
                choice,
            } => players
                .choices
                .put(record, (objective.clone(), legend.clone()), *choice),
            Event::ChoiceDropped { objective, legend } => players
                .choices
                .remove(record, &(objective.clone(), legend.clone()))?,
        }
        Some(())
    }
}

pub(super) fn waiting(state: &State) -> impl Iterator<Item = &Arc<Proposed>> {
    let PlayersState {
        proposals, answers, ..
    } = &state.players;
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

impl MadeTest {
    /// Its maker sees it wherever they see the objective's title. Others need the whole objective.
    pub fn is_seen(&self, sight: Sight) -> bool {
        let PlayerTest {
            legend, objective, ..
        } = &*self.test;
        if matches!(sight.audience, Audience::Legend(id) if id == legend) {
            return sight.objective(objective).is_some();
        }
        !self.declined && sight.sees_whole(objective)
    }
}
