//! Making, taking up and withdrawing offers.

use super::{Event, Offer, Offers};
use crate::{
    kernel::{Error, Id, Result, Target, Text},
    objectives, threats,
    turn::{Decide, Turn},
};

impl Decide for Offers {}

pub fn make(turn: &mut Turn, offer: Offer) -> Result<()> {
    turn.emit(Event::Offered(offer.into()))
}

pub fn accept(turn: &mut Turn, offer: Id) -> Result<()> {
    if let Offer::Threat(accepted) = standing(turn, &offer)? {
        turn.emit(Event::OfferClosed { offer })?;
        return threats::decide::accept(turn, accepted);
    }
    let Offer::Step {
        step, parent, by, ..
    } = standing(turn, &offer)?
    else {
        return Err(Error::not_allowed(
            "That offer is taken up with add_condition or hand_over.",
        ));
    };
    turn.emit(Event::OfferClosed { offer })?;
    let cause = Some(Target::Objective(step));
    objectives::decide::move_by(turn, &parent, by.into(), cause, Text::default())
}

pub fn dismiss(turn: &mut Turn, offer: Id) -> Result<()> {
    standing(turn, &offer)?;
    turn.emit(Event::OfferClosed { offer })
}

pub fn withdraw(turn: &mut Turn, which: impl Fn(&Offer) -> bool) -> Result<()> {
    let offers = turn.state.offers.iter().filter(|(_, offer)| which(offer));
    let offers: Vec<Id> = offers.map(|(id, _)| id.clone()).collect();
    offers
        .into_iter()
        .try_for_each(|offer| turn.emit(Event::OfferClosed { offer }))
}

fn standing(turn: &Turn, id: &Id) -> Result<Offer> {
    turn.state
        .offers
        .get(id)
        .cloned()
        .ok_or_else(|| Error::not_found("offer", id))
}
