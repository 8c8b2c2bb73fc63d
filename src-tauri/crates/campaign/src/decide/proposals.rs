//! Players' proposals, and the Monitor's answers.

use rand::rngs::StdRng;

use super::{Turn, check};
use crate::{
    Ending, Error, Id, Proposal, Result,
    event::{Event, Request, Wish},
    limits,
    state::State,
    view::{Audience, Seen, Sight},
    words::Text,
};

pub(crate) fn request(
    state: &State,
    legend: &Id,
    proposal: Proposal,
    rng: &mut StdRng,
) -> Result<Request> {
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
    let waiting: Vec<_> = state
        .waiting_proposals()
        .filter(|it| it.legend == *legend && sight.sees_request(it))
        .collect();
    if waiting.len() >= limits::PROPOSALS {
        return Err(Error::over_limit(format!(
            "{} of your proposals are waiting already. Let the Monitor answer first.",
            waiting.len()
        )));
    }
    let personal = matches!(
        proposal,
        Proposal::Objective {
            personal: Some(true),
            ..
        }
    );
    let (wish, pitch) = match proposal {
        Proposal::Objective { title, pitch, .. } => {
            (Wish::Objective(check::title("A title", &title)?), pitch)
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
            (Wish::Abandon(objective), pitch)
        }
    };
    if waiting.iter().any(|it| it.wish == wish) {
        return Err(Error::not_allowed(
            "That is waiting for the Monitor already.",
        ));
    }
    let pitch = check::line("A pitch", &pitch.unwrap_or_default(), limits::PITCH)?;
    Ok(Request {
        id: Id::random(rng),
        legend: legend.clone(),
        wish,
        pitch,
        personal,
    })
}

impl Turn<'_> {
    pub(super) fn accept_proposal(&mut self, proposal: Id) -> Result<()> {
        let Wish::Abandon(objective) = self.waiting(&proposal)?.wish.clone() else {
            return Err(Error::not_allowed(
                "A proposed objective is accepted with add_objective, which gives it a difficulty.",
            ));
        };
        self.open(&objective)?;
        self.end(&objective, Ending::Abandoned, Text::default())?;
        self.answer(proposal, true)
    }

    pub(super) fn answer(&mut self, proposal: Id, accepted: bool) -> Result<()> {
        self.waiting(&proposal)?;
        self.emit(Event::Answered { proposal, accepted })
    }

    fn waiting(&self, id: &Id) -> Result<&Request> {
        let request = self
            .state
            .waiting_proposals()
            .find(|request| request.id == *id);
        request
            .map(|request| &**request)
            .ok_or_else(|| Error::not_found("waiting proposal", id))
    }
}
