//! What players get. These types are built from a list of what may be seen, never by blanking the Monitor's.

use rules::{Difficulty, Odds, Outcome, Status, Trait};
use serde::Serialize;
use ts_rs::TS;

use super::{Audience, ProposalView, SceneView, Scope, Seen, SessionView, Sight, View};
use crate::{Campaign, Deadline, Ending, Error, Id, Result, Visibility, state::Objective};

/// How many answered proposals a player is still shown.
const ANSWERS: usize = 5;

pub type PlayersView = View<SeenObjective, PlayersTable>;

/// A veiled objective has only its id, title, status and parent; the rest is `null` or empty.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SeenObjective {
    pub id: Id,
    pub title: String,
    pub status: Status,
    pub visibility: Visibility,
    /// `null` under a hidden parent too.
    pub parent: Option<Id>,
    pub difficulty: Option<Difficulty>,
    pub segments: Option<u8>,
    pub progress: Option<u8>,
    pub traits: Vec<Trait>,
    pub consequence: String,
    pub deadline: Option<Deadline>,
    pub legends: Vec<Id>,
    pub ending: Option<Ending>,
    /// What each face of the die would mean, from 1 up, while it is active.
    pub strip: Vec<Outcome>,
    pub odds: Option<Odds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlayersTable {
    pub name: String,
    /// The Legend whose view this is.
    pub you: Option<Id>,
    /// The running game session, or else the last.
    pub session: Option<SessionView>,
    pub scene: Option<SceneView>,
    /// The battle that is being fought.
    pub battle: Option<super::BattleReport>,
    pub proposals: Vec<OwnProposal>,
    /// Whether the journal goes back further than its latest page.
    pub older_entries: bool,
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

impl Campaign {
    /// The view of the whole table, or of one Legend.
    pub fn players_view(&self, audience: &Audience, scope: Scope) -> Result<PlayersView> {
        let you = match audience {
            Audience::Monitor => {
                return Err(Error::invalid("The Monitor has a view of their own."));
            }
            Audience::Players => None,
            Audience::Legend(id) => Some(id.clone()),
        };
        let sight = self.sight(audience)?;
        let journal = self.latest_page(sight);
        Ok(View {
            legends: sight.legends(),
            objectives: sight
                .objectives(scope)
                .into_iter()
                .map(|(id, it)| sight.seen_objective(id, it))
                .collect(),
            owed: sight.owed(),
            journal: journal.entries,
            table: PlayersTable {
                name: self.name.clone(),
                you,
                session: sight.sessions().next_back(),
                scene: sight.scene(),
                battle: sight.current_battle(),
                proposals: sight.own_proposals(),
                older_entries: journal.older,
            },
        })
    }
}

impl Sight<'_> {
    pub(crate) fn seen_objective(&self, id: &Id, objective: &Objective) -> SeenObjective {
        let brief = &objective.brief;
        let veiled = SeenObjective {
            id: id.clone(),
            title: brief.title.to_string(),
            status: if objective.status.is_open() {
                Status::Active
            } else {
                objective.status
            },
            visibility: brief.visibility,
            parent: brief
                .parent
                .clone()
                .filter(|parent| self.objective(parent).is_some()),
            difficulty: None,
            segments: None,
            progress: None,
            traits: Vec::new(),
            consequence: String::new(),
            deadline: None,
            legends: Vec::new(),
            ending: None,
            strip: Vec::new(),
            odds: None,
        };
        if self.sees(objective) != Seen::Whole {
            return veiled;
        }
        let strip: Vec<_> = brief
            .terms
            .strip(objective.progress)
            .filter(|_| objective.is_active())
            .collect();
        SeenObjective {
            status: objective.status,
            difficulty: Some(brief.difficulty),
            segments: Some(brief.terms.segments),
            progress: Some(objective.progress),
            traits: brief.traits.clone(),
            consequence: brief.consequence.to_string(),
            deadline: brief.deadline.clone(),
            legends: brief.legends.clone(),
            ending: objective.ended.map(|(_, ending)| ending),
            odds: objective
                .is_active()
                .then(|| strip.iter().copied().collect()),
            strip,
            ..veiled
        }
    }

    /// The newest first.
    fn own_proposals(&self) -> Vec<OwnProposal> {
        let mut answered = 0;
        let own = self
            .state
            .proposals
            .values()
            .rev()
            .filter(|request| self.sees_request(request));
        own.filter_map(|request| {
            let answer = match self.state.answers.get(&request.id) {
                None => Answer::Waiting,
                Some(true) => Answer::Accepted,
                Some(false) => Answer::Declined,
            };
            answered += usize::from(answer != Answer::Waiting);
            (answer == Answer::Waiting || answered <= ANSWERS).then(|| OwnProposal {
                proposal: self.proposal(request),
                answer,
            })
        })
        .collect()
    }
}
