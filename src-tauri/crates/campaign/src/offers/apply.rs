//! The offers that stand.

use super::{Event, Offer, Offers};
use crate::{
    kernel::{Id, Position, UndoMap},
    state::{State, Subject},
};

impl Subject for Offers {
    type Event = Event;
    type State = UndoMap<Id, Offer>;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        match event {
            Event::Offered(offer) => state.offers.put(at.0, offer.id(), (**offer).clone()),
            Event::OfferClosed { offer } => state.offers.remove(at.0, offer)?,
        }
        Some(())
    }
}
