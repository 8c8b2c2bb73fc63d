//! Players' proposals, and the Monitor's answers.

use std::sync::Arc;

use rand::rngs::StdRng;

use super::{Asked, Event, Players, Proposal, Proposed, apply::waiting};
use crate::{
    kernel::{At, Audience, Error, Id, Result, Seen, check, limits},
    objectives,
    record::AnyEvent,
    sight::Sight,
    state::State,
    turn::{Decide, Turn},
};

impl Decide for Players {
    /// A request to abandon ends with its objective, and is granted if that was abandoned.
    fn follow_up(turn: &mut Turn) -> Result<()> {
        let endings = turn.events().iter().filter_map(|event| match event {
            AnyEvent::Objectives(objectives::Event::Ended {
                objective, ending, ..
            }) => Some((Asked::Abandon(objective.clone()), *ending)),
            _ => None,
        });
        let answers = endings.flat_map(|(asked, ending)| {
            let requests = waiting(turn.state).filter(move |it| it.asked == asked);
            requests.map(move |it| (it.id.clone(), ending == objectives::Ending::Abandoned))
        });
        let answers: Vec<_> = answers.collect();
        answers
            .into_iter()
            .try_for_each(|(proposal, accepted)| turn.emit(Event::Answered { proposal, accepted }))
    }
}

pub fn propose(state: &State, legend: &Id, proposal: Proposal, rng: &mut StdRng) -> Result<Event> {
    let player = state.legend(legend)?;
    if player.presence.is_gone() {
        return Err(Error::not_allowed(format!(
            "{} has left the party.",
            player.profile.name
        )));
    }
    let audience = Audience::Legend(legend.clone());
    let sight = Sight::new(state, &audience);
    // Only what the player can see is counted, so that a refusal tells them nothing.
    let waiting: Vec<_> = waiting(state).filter(|it| it.is_seen(sight)).collect();
    if waiting.len() >= limits::PROPOSALS {
        return Err(Error::over_limit(format!(
            "{} of your proposals are waiting already. Let the Monitor answer first.",
            waiting.len()
        )));
    }
    let (asked, pitch, personal) = match proposal {
        Proposal::Objective {
            title,
            pitch,
            personal,
        } => {
            let title = check::title("A title", &title).at("title")?;
            (Asked::Objective(title), pitch, personal == Some(true))
        }
        Proposal::Abandon { objective, pitch } => {
            let own = state
                .objectives
                .get(&objective)
                .filter(|it| it.is_open() && it.brief.legends.contains(legend));
            if own.is_none_or(|own| sight.sees(own) != Seen::Whole) {
                return Err(Error::not_allowed(
                    "You can only ask to abandon an open objective of your own.",
                ));
            }
            (Asked::Abandon(objective), pitch, false)
        }
    };
    if waiting.iter().any(|it| it.asked == asked) {
        return Err(Error::not_allowed(
            "That is waiting for the Monitor already.",
        ));
    }
    let pitch = check::line("A pitch", &pitch.unwrap_or_default(), limits::PITCH).at("pitch")?;
    Ok(Event::Proposed(Arc::new(Proposed {
        id: Id::random(rng),
        legend: legend.clone(),
        asked,
        pitch,
        personal,
    })))
}

pub fn accept(turn: &mut Turn, proposal: Id) -> Result<()> {
    let Asked::Abandon(objective) = unanswered(turn.state, &proposal)?.asked.clone() else {
        return Err(Error::not_allowed(
            "A proposed objective is accepted with add_objective, which gives it a difficulty.",
        ));
    };
    objectives::decide::abandon(turn, objective, None)?;
    answer(turn, proposal, true)
}

pub fn decline(turn: &mut Turn, proposal: Id) -> Result<()> {
    answer(turn, proposal, false)
}

pub fn answer(turn: &mut Turn, proposal: Id, accepted: bool) -> Result<()> {
    unanswered(turn.state, &proposal)?;
    turn.emit(Event::Answered { proposal, accepted })
}

pub fn unanswered<'a>(state: &'a State, id: &Id) -> Result<&'a Arc<Proposed>> {
    waiting(state)
        .find(|it| it.id == *id)
        .ok_or_else(|| Error::not_found("waiting proposal", id))
}
