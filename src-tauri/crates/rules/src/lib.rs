//! The role-playing rules: objectives, tests, Stability and dice. No I/O and no clock.

mod dice;
mod objective;
mod outcome;
mod rule_set;
mod stability;
mod wording;

pub use dice::{Dice, DiceError, DiceMeaning, Rolled, roll_die};
pub use objective::{Difficulty, Moved, Status, Terms, Trait};
pub use outcome::{Odds, Outcome};
pub use rule_set::{
    BattleRules, DoubleDownRules, LegendRules, ObjectiveTable, RuleChange, RuleSet, RuleSetError,
    StabilityRules, StepRules, TestRules,
};
pub use stability::{Losses, StabilityRisk};
pub use wording::{in_plain_words, misread, toml_cause};
