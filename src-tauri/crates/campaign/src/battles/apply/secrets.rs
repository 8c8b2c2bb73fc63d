//! What of a battle's set-up is kept from the players, and until when.

use battles::{Secondary, Side};

use super::Battle;
use crate::state::State;

impl Battle {
    pub(crate) fn secondaries(&self) -> impl Iterator<Item = &Secondary> {
        let mission = self.plan.mission.as_deref();
        Side::BOTH
            .into_iter()
            .filter_map(move |side| mission?.secondary_of(&self.plan.setup, side))
    }

    /// Whether a secret could have been noted, which is all that players may know.
    pub(crate) fn may_hold_secret(&self) -> bool {
        let own = self.plan.mission.iter().flat_map(|it| &it.setup);
        own.chain(self.secondaries().flat_map(|it| &it.setup))
            .any(|field| field.secret)
    }
}

impl State {
    /// The players are told the secrets of the set-up from then on.
    pub(crate) fn fighting_is_over(&self, battle: &Battle) -> bool {
        battle.end.is_some() || self.account_of(battle).0.score.winner.is_some()
    }
}
