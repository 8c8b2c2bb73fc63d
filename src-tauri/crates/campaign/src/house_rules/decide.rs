//! Changing the rules, and keeping the list of Activities.

use rules::{Difficulty, RuleSet};

use super::{Event, HouseRules};
use crate::{
    kernel::{At, Id, Result, check, limits},
    turn::{Decide, Turn},
};

impl Decide for HouseRules {}

pub fn set_rules(turn: &mut Turn, rules: Box<RuleSet>) -> Result<()> {
    rules.check()?;
    turn.emit(Event::RulesChanged(rules.into()))
}

pub fn add_activity(
    turn: &mut Turn,
    id: Option<Id>,
    name: String,
    minimum: Option<Difficulty>,
) -> Result<()> {
    check::room(
        "Activities",
        turn.state.house_rules.activities.len(),
        limits::ACTIVITIES,
    )?;
    let id = turn.new_id(id, |state, id| state.activity(id).is_ok())?;
    set_activity(turn, id, &name, minimum)
}

pub fn edit_activity(
    turn: &mut Turn,
    activity: Id,
    name: String,
    minimum: Option<Difficulty>,
) -> Result<()> {
    turn.state.activity(&activity)?;
    set_activity(turn, activity, &name, minimum)
}

pub fn remove_activity(turn: &mut Turn, activity: Id) -> Result<()> {
    turn.state.activity(&activity)?;
    turn.emit(Event::ActivityRemoved { activity })
}

fn set_activity(
    turn: &mut Turn,
    activity: Id,
    name: &str,
    minimum: Option<Difficulty>,
) -> Result<()> {
    let name = check::title("An Activity's name", name).at("name")?;
    turn.emit(Event::ActivitySet {
        activity,
        name,
        minimum,
    })
}
