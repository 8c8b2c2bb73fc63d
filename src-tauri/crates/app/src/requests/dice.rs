//! What a dice expression will do, before it is rolled.

use campaign::Result;
use rules::{Dice, DiceMeaning};

use crate::{App, door::requests};

requests! {
    dice_meanings(dice),
}

fn dice_meanings(_: &App, dice: String) -> Result<Vec<DiceMeaning>> {
    Ok(dice.parse::<Dice>()?.meanings()?)
}
