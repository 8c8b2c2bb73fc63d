//! What a Stability Test costs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Dice, Odds, Outcome, RuleSet};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Losses {
    #[ts(type = "string")]
    pub success: Dice,
    #[ts(type = "string")]
    pub failure: Dice,
}

/// What a Legend stands to lose in a Stability Test.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct StabilityRisk {
    pub odds: Odds,
    /// The least and the most lost on a Success.
    pub success: (u8, u8),
    /// The least and the most lost on a Failure. A Fumble costs the most.
    pub failure: (u8, u8),
    pub may_shake: bool,
    pub may_break: bool,
}

impl Losses {
    /// The dice to roll for an outcome, if its loss is rolled at all.
    pub fn dice(&self, outcome: Outcome) -> Option<&Dice> {
        match outcome {
            Outcome::Success => Some(&self.success),
            Outcome::Failure => Some(&self.failure),
            Outcome::Crit | Outcome::Fumble => None,
        }
        .filter(|dice| !dice.is_fixed())
    }

    /// The most that an outcome can cost; without dice, what it does cost.
    pub fn worst(&self, outcome: Outcome) -> u8 {
        match outcome {
            Outcome::Crit => 0,
            Outcome::Success => points(self.success.max()),
            Outcome::Failure | Outcome::Fumble => points(self.failure.max()),
        }
    }

    /// Says why these dice cannot serve as losses.
    pub fn check(&self) -> Result<(), String> {
        check_loss(&self.success).and(check_loss(&self.failure))
    }

    pub fn risk(&self, stability: u8, rules: &RuleSet) -> StabilityRisk {
        let span = |dice: &Dice| {
            (
                points(dice.min()).min(stability),
                points(dice.max()).min(stability),
            )
        };
        let (success, failure) = (span(&self.success), span(&self.failure));
        let most = success.1.max(failure.1);
        StabilityRisk {
            odds: rules.tests.odds(stability),
            success,
            failure,
            may_shake: most >= rules.stability.shaken_at,
            may_break: most == stability,
        }
    }
}

pub(crate) fn check_loss(dice: &Dice) -> Result<(), String> {
    if !dice.is_checkable() || dice.min() < 0 || dice.max() > 100 {
        return Err(format!(
            "{dice} cannot be a Stability loss: use plain dice that give 0 to 100."
        ));
    }
    Ok(())
}

/// Stored losses are never checked again, so they may give anything.
fn points(total: i32) -> u8 {
    total.clamp(0, u8::MAX.into()) as u8
}
