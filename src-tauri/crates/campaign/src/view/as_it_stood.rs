//! How things stood when a game session ended. The numbers are that day's, and who may see them is today's.

use super::Chronicle;
use crate::{
    Campaign, battles,
    kernel::{Audience, Result, Target},
    legends, objectives, owed, threats,
};

impl Campaign {
    /// The chronicle, with the standings of the end of this game session if it has ended.
    pub fn chronicle_after(&self, audience: &Audience, session: u32) -> Result<Chronicle> {
        let (today, sight) = (self.chronicle(audience)?, self.sight(audience)?);
        let mut played = sight.state.story.sessions.iter();
        let ended = played.find(|(key, _)| sight.state.dating(**key).number == session);
        let Some(at) = ended.and_then(|(_, it)| it.ended) else {
            return Ok(today);
        };
        let mut then = sight.state.clone();
        let since = self.history.done.iter().rev();
        for record in since.take_while(|record| record.sequence > at.0) {
            then.revert(record.sequence);
        }
        let teller = self.teller(sight);
        let mut legends = legends::view::party(&then);
        for (legend, now) in legends.iter_mut().zip(today.legends) {
            (legend.name, legend.player) = (now.name, now.player);
        }
        let mut battles = today.battles;
        battles.retain(|it| {
            let battle = then.battles.by_id.get(&it.id);
            battle.is_some_and(|it| it.settled.is_some())
        });
        let mut owed = owed::view::owed_then(&teller, &then, at);
        for debt in &mut owed {
            let objective = debt.objective.clone().map(Target::Objective);
            if let Some(title) = objective.and_then(|it| teller.named(it, at.0)) {
                debt.cause = title.text;
            }
        }
        let standings = battles::view::standings_until(sight, &self.history.done, at);
        Ok(Chronicle {
            stood_after: Some(session),
            legends,
            objectives: objectives::view::standings_then(&teller, &then, at),
            threats: threats::view::standings_then(&teller, &then, at),
            owed,
            battles,
            armies: standings.campaign.armies.clone(),
            standings,
            ..today
        })
    }
}
