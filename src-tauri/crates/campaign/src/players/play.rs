//! Playing a phone's action in memory.

use jiff::Timestamp;
use rand::rngs::StdRng;

use super::{Acted, KeyedAction, Player, Signature, decide};
use crate::{Campaign, kernel::Result, record::Record, turn::Turn};

impl Campaign {
    /// Plays an action in memory alone. [`crate::Live::act`] also stores it.
    pub fn act(
        &mut self,
        player: &Player,
        action: KeyedAction,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<Acted> {
        let (record, acted) = self.decide_action(player, action, now, rng)?;
        record
            .map(|record| self.history.apply(record))
            .transpose()?;
        Ok(acted)
    }

    /// A key that was used before gives its first answer, and no record.
    pub(crate) fn decide_action(
        &mut self,
        player: &Player,
        KeyedAction { key, action }: KeyedAction,
        now: Timestamp,
        rng: &mut StdRng,
    ) -> Result<(Option<Record>, Acted)> {
        let known = (player.clone(), key.into());
        if let Some(first) = self.history.state.players.keys.get(&known) {
            return Ok((None, first.clone()));
        }
        let (mut real_dice, mut seen) = (false, None);
        let (events, played) = Turn::run(&mut self.history, rng, |turn| {
            real_dice = decide::act(turn, player, action)?;
            if let Player::Battle(battle) = player {
                seen = Some(decide::revision(turn.state, battle));
            }
            Ok(())
        })?;
        let by = Signature {
            player: known.0,
            key: known.1,
            real_dice,
            outcome: played.outcome,
            id: played.id,
            seen,
        };
        let record = self.record(events, now);
        let acted = by.answer(record.time);
        Ok((
            Some(Record {
                by: Some(by.into()),
                ..record
            }),
            acted,
        ))
    }
}
