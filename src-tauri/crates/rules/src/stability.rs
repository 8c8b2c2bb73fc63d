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
            Outcome::Success => self.success.max() as u8,
            Outcome::Failure | Outcome::Fumble => self.failure.max() as u8,
        }
    }

    /// Says why these dice cannot serve as losses.
    pub fn check(&self) -> Result<(), String> {
        for dice in [&self.success, &self.failure] {
            if !dice.is_checkable() || dice.min() < 0 || dice.max() > 100 {
                return Err(format!(
                    "{dice} cannot be a Stability loss: use plain dice that give 0 to 100."
                ));
            }
        }
        Ok(())
    }

    pub fn risk(&self, stability: u8, rules: &RuleSet) -> StabilityRisk {
        let span = |dice: &Dice| {
            (
                (dice.min() as u8).min(stability),
                (dice.max() as u8).min(stability),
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
