//! Keeping the party.

use super::{Event, Legend, LegendEdit, Legends, NewLegend, Presence, Profile, Stat};
use crate::{
    kernel::{At, Code, Error, Id, Result, Text, Visibility, check, limits},
    objectives::{self, Change},
    offers::{self, Offer},
    owed,
    state::State,
    turn::{Decide, Turn},
};

/// Handed out in turn to Legends who bring no colour.
const COLOURS: [&str; 8] = [
    "#d9822b", "#3d9bd1", "#5fae62", "#c065b5", "#d4544f", "#37b0a4", "#8a7fe0", "#b9a037",
];

impl Decide for Legends {}

pub fn add(turn: &mut Turn, new: NewLegend) -> Result<()> {
    let rules = turn.rules();
    let party = turn.state.legends.len();
    check::room("Legends", party, limits::LEGENDS)?;
    // Those two words name audiences, where a Legend's id can stand too.
    let legend = turn.new_id(new.id, |state, id| {
        state.legends.contains_key(id) || matches!(&**id, "monitor" | "players")
    })?;
    let colour = new
        .colour
        .as_deref()
        .unwrap_or(COLOURS[party % COLOURS.len()]);
    let stability = new.stability.unwrap_or(rules.stability.starting.into());
    let skill = new.legend_skill.unwrap_or(0);
    turn.emit(Event::LegendJoined {
        legend,
        profile: profile(&new.name, &new.player.unwrap_or_default(), colour)?,
        stability: check::number("Stability", stability, 0, rules.stability.maximum)
            .at("stability")?,
        legend_skill: check::number("Legend skill", skill, 0, rules.legends.skill_cap)
            .at("legend_skill")?,
    })
}

pub fn edit(turn: &mut Turn, edit: LegendEdit) -> Result<()> {
    let old = &turn.state.legend(&edit.legend)?.profile;
    let profile = profile(
        edit.name.as_deref().unwrap_or(&old.name),
        edit.player.as_deref().unwrap_or(&old.player),
        edit.colour.as_deref().unwrap_or(&old.colour),
    )?;
    if *profile == *old {
        return Ok(());
    }
    turn.emit(Event::LegendEdited {
        legend: edit.legend,
        profile,
    })
}

pub fn set_presence(turn: &mut Turn, legend: Id, to: Presence) -> Result<()> {
    let from = turn.state.legend(&legend)?.presence;
    if from == to {
        return Ok(());
    }
    turn.emit(Event::PresenceChanged {
        legend: legend.clone(),
        from,
        to,
    })?;
    let hand_over = Offer::HandOver {
        legend: legend.clone(),
    };
    if !to.is_gone() {
        return offers::decide::withdraw(turn, |offer| *offer == hand_over);
    }
    owed::decide::cancel(turn, |debt| debt.legend == legend)?;
    withdraw_condition_offer(turn, &legend)?;
    if turn.state.objectives_of(&legend).next().is_none() {
        return Ok(());
    }
    offers::decide::make(turn, hand_over)
}

pub fn hand_over(turn: &mut Turn, legend: Id, heir: Id, chosen: Option<Vec<Id>>) -> Result<()> {
    turn.state.legend(&legend)?;
    if turn.state.legend(&heir)?.presence.is_gone() || legend == heir {
        return Err(Error::not_allowed(
            "Objectives go to another Legend who is still in the party.",
        )
        .at("to"));
    }
    let state = &*turn.state;
    let theirs: Vec<_> = state
        .objectives_of(&legend)
        .map(|(id, _)| id.clone())
        .collect();
    if let Some(stray) = chosen.iter().flatten().find(|id| !theirs.contains(id)) {
        let title = &state.objective(stray).at("objectives")?.brief.title;
        return Err(
            Error::invalid(format!("“{title}” is not an open objective of theirs."))
                .at("objectives"),
        );
    }
    let is_personal = |id: &Id| state.level_when_seen(id) == Visibility::Personal;
    let is_settled = chosen.is_some() || !theirs.iter().any(is_personal);
    let going =
        chosen.unwrap_or_else(|| theirs.into_iter().filter(|id| !is_personal(id)).collect());
    if going.is_empty() && !is_settled {
        let message =
            "Their objectives are personal, and would be shown to the heir. List those that go.";
        return Err(Error::new(Code::WouldReveal, message).at("objectives"));
    }
    for objective in going {
        let mut legends = turn.state.objective(&objective)?.brief.legends.clone();
        legends.retain(|id| *id != legend && *id != heir);
        legends.push(heir.clone());
        objectives::decide::change(turn, &objective, Change::Legends(legends))?;
    }
    let offered = Offer::HandOver { legend };
    offers::decide::withdraw(turn, |offer| is_settled && *offer == offered)
}

pub fn adjust_stability(
    turn: &mut Turn,
    legend: Id,
    by: Option<i32>,
    to: Option<i32>,
    reason: Option<String>,
    visibility: Option<Visibility>,
) -> Result<()> {
    let now = turn.state.legend(&legend)?.stability;
    let maximum = turn.state.rules().stability.maximum;
    let to = match (by, to) {
        (Some(by), None) => shifted(now, by, maximum),
        (None, Some(to)) => check::number("Stability", to, 0, maximum).at("to")?,
        _ => return Err(Error::invalid("Give either `by` or `to`.")),
    };
    let (reason, visibility) = (check::reason(reason)?, check::shown(visibility)?);
    adjust(turn, &legend, Stat::Stability, to, reason, visibility)
}

pub fn set_legend_skill(
    turn: &mut Turn,
    legend: Id,
    to: i32,
    reason: Option<String>,
    visibility: Option<Visibility>,
) -> Result<()> {
    let to = check::number("Legend skill", to, 0, turn.rules().legends.skill_cap).at("to")?;
    let (reason, visibility) = (check::reason(reason)?, check::shown(visibility)?);
    adjust(turn, &legend, Stat::LegendSkill, to, reason, visibility)
}

pub fn adjust(
    turn: &mut Turn,
    legend: &Id,
    stat: Stat,
    to: u8,
    reason: Text,
    visibility: Visibility,
) -> Result<()> {
    let from = turn.state.legend(legend)?.stat(stat);
    if from == to {
        return Ok(());
    }
    turn.emit(Event::Adjusted {
        legend: legend.clone(),
        stat,
        from,
        to,
        reason,
        visibility,
    })?;
    match stat {
        Stat::Stability => invite_condition(turn, legend, from, to),
        Stat::LegendSkill => Ok(()),
    }
}

pub fn is_shaken(state: &State, from: u8, to: u8) -> bool {
    from.saturating_sub(to) >= state.rules().stability.shaken_at
}

pub fn invite_condition(turn: &mut Turn, legend: &Id, from: u8, to: u8) -> Result<()> {
    let broken = to == 0 && from > 0;
    if !broken && !is_shaken(turn.state, from, to) {
        return Ok(());
    }
    let legend = legend.clone();
    offers::decide::make(turn, Offer::Condition { legend, broken })
}

pub fn withdraw_condition_offer(turn: &mut Turn, legend: &Id) -> Result<()> {
    offers::decide::withdraw(
        turn,
        |offer| matches!(offer, Offer::Condition { legend: id, .. } if id == legend),
    )
}

pub fn add_condition(turn: &mut Turn, legend: Id, condition: String) -> Result<()> {
    let condition = check::title("A condition", &condition).at("condition")?;
    let holder = turn.state.legend(&legend)?;
    check::room("conditions", holder.conditions.len(), limits::CONDITIONS)?;
    if holder.conditions.contains(&condition) {
        let name = &holder.profile.name;
        return Err(
            Error::not_allowed(format!("{name} already has “{condition}”.")).at("condition"),
        );
    }
    withdraw_condition_offer(turn, &legend)?;
    turn.emit(Event::ConditionGained { legend, condition })
}

pub fn clear_condition(turn: &mut Turn, legend: Id, condition: String) -> Result<()> {
    let condition = check::title("A condition", &condition).at("condition")?;
    let holder = turn.state.legend(&legend)?;
    if !holder.conditions.contains(&condition) {
        let name = &holder.profile.name;
        return Err(Error::not_allowed(format!(
            "{name} has no condition “{condition}”."
        )));
    }
    turn.emit(Event::ConditionCleared { legend, condition })
}

/// A Legend who can roll now.
pub fn present<'a>(state: &'a State, id: &Id) -> Result<&'a Legend> {
    let legend = state.legend(id)?;
    match legend.presence {
        Presence::Present => Ok(legend),
        away => Err(Error::not_allowed(format!(
            "{} is {}, and cannot roll.",
            legend.profile.name,
            away.name()
        ))),
    }
}

/// A command's `legends`: all known, and each once.
pub fn known(state: &State, ids: Vec<Id>) -> Result<Vec<Id>> {
    let mut legends = Vec::new();
    for id in ids {
        state.legend(&id).at("legends")?;
        if !legends.contains(&id) {
            legends.push(id);
        }
    }
    Ok(legends)
}

/// Moves a number between 0 and its cap. One already over a lowered cap is not pulled down.
pub fn shifted(now: u8, by: i32, cap: u8) -> u8 {
    i32::from(now)
        .saturating_add(by)
        .clamp(0, cap.max(now).into()) as u8
}

fn profile(name: &str, player: &str, colour: &str) -> Result<Box<Profile>> {
    let digits = colour.strip_prefix('#').unwrap_or_default();
    if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(
            Error::invalid("A colour is written as #rrggbb, such as #3d9bd1.").at("colour"),
        );
    }
    Ok(Box::new(Profile {
        name: check::title("A Legend's name", name).at("name")?,
        player: check::line("A player's name", player, limits::TITLE).at("player")?,
        colour: colour.to_ascii_lowercase().into(),
    }))
}
