//! Keeping the party.

use super::{Turn, check};
use crate::{
    Error, Id, LegendEdit, NewLegend, Presence, Result, Visibility,
    event::{Change, Event, Offer, Profile, Stat},
    limits,
    state::Legend,
    words::Text,
};

/// Handed out in turn to Legends who bring no colour.
const COLOURS: [&str; 8] = [
    "#d9822b", "#3d9bd1", "#5fae62", "#c065b5", "#d4544f", "#37b0a4", "#8a7fe0", "#b9a037",
];

impl Turn<'_> {
    pub(super) fn add_legend(&mut self, new: NewLegend) -> Result<()> {
        let rules = self.rules();
        let party = self.state.legends.len();
        check::room("Legends", party, limits::LEGENDS)?;
        // Those two words name audiences, where a Legend's id can stand too.
        let legend = self.new_id(new.id, |state, id| {
            state.legends.contains_key(id) || matches!(&**id, "monitor" | "players")
        })?;
        let colour = new
            .colour
            .as_deref()
            .unwrap_or(COLOURS[party % COLOURS.len()]);
        let stability = new.stability.unwrap_or(rules.stability.starting.into());
        self.emit(Event::LegendJoined {
            legend,
            profile: profile(&new.name, &new.player.unwrap_or_default(), colour)?,
            stability: check::number("Stability", stability, 0, rules.stability.maximum)?,
            legend_skill: check::number(
                "Legend skill",
                new.legend_skill.unwrap_or(0),
                0,
                rules.legends.skill_cap,
            )?,
        })
    }

    pub(super) fn edit_legend(&mut self, edit: LegendEdit) -> Result<()> {
        let old = &self.state.legend(&edit.legend)?.profile;
        let profile = profile(
            edit.name.as_deref().unwrap_or(&old.name),
            edit.player.as_deref().unwrap_or(&old.player),
            edit.colour.as_deref().unwrap_or(&old.colour),
        )?;
        if *profile == *old {
            return Ok(());
        }
        self.emit(Event::LegendEdited {
            legend: edit.legend,
            profile,
        })
    }

    pub(super) fn set_presence(&mut self, legend: &Id, to: Presence) -> Result<()> {
        let from = self.state.legend(legend)?.presence;
        if from == to {
            return Ok(());
        }
        self.emit(Event::PresenceChanged {
            legend: legend.clone(),
            from,
            to,
        })?;
        let hand_over = Offer::HandOver {
            legend: legend.clone(),
        };
        if !to.is_gone() {
            return self.withdraw(|offer| *offer == hand_over);
        }
        self.cancel(|debt| debt.legend == *legend)?;
        self.withdraw_condition_offer(legend)?;
        if self.objectives_of(legend).is_empty() {
            return Ok(());
        }
        self.emit(Event::Offered(hand_over.into()))
    }

    pub(super) fn hand_over(&mut self, legend: &Id, heir: &Id) -> Result<()> {
        self.state.legend(legend)?;
        if self.state.legend(heir)?.presence.is_gone() || legend == heir {
            return Err(Error::not_allowed(
                "Objectives go to another Legend who is still in the party.",
            ));
        }
        for (objective, mut legends) in self.objectives_of(legend) {
            legends.retain(|id| id != legend && id != heir);
            legends.push(heir.clone());
            self.change(&objective, Change::Legends(legends))?;
        }
        self.withdraw(|offer| matches!(offer, Offer::HandOver { legend: id } if id == legend))
    }

    pub(super) fn adjusted_stability(
        &self,
        legend: &Id,
        by: Option<i32>,
        to: Option<i32>,
    ) -> Result<u8> {
        let now = self.state.legend(legend)?.stability;
        let maximum = self.state.rules().stability.maximum;
        match (by, to) {
            (Some(by), None) => Ok(shifted(now, by, maximum)),
            (None, Some(to)) => check::number("Stability", to, 0, maximum),
            _ => Err(Error::invalid("Give either `by` or `to`.")),
        }
    }

    pub(super) fn adjust(
        &mut self,
        legend: &Id,
        stat: Stat,
        to: u8,
        reason: Text,
        visibility: Visibility,
    ) -> Result<()> {
        let from = self.state.legend(legend)?.stat(stat);
        if from == to {
            return Ok(());
        }
        self.emit(Event::Adjusted {
            legend: legend.clone(),
            stat,
            from,
            to,
            reason,
            visibility,
        })?;
        match stat {
            Stat::Stability => self.invite_condition(legend, from, to),
            Stat::LegendSkill => Ok(()),
        }
    }

    pub(super) fn is_shaken(&self, from: u8, to: u8) -> bool {
        from.saturating_sub(to) >= self.state.rules().stability.shaken_at
    }

    pub(super) fn invite_condition(&mut self, legend: &Id, from: u8, to: u8) -> Result<()> {
        let broken = to == 0 && from > 0;
        if !broken && !self.is_shaken(from, to) {
            return Ok(());
        }
        self.emit(Event::Offered(
            Offer::Condition {
                legend: legend.clone(),
                broken,
            }
            .into(),
        ))
    }

    pub(super) fn withdraw_condition_offer(&mut self, legend: &Id) -> Result<()> {
        self.withdraw(|offer| matches!(offer, Offer::Condition { legend: id, .. } if id == legend))
    }

    pub(super) fn add_condition(&mut self, legend: Id, condition: &str) -> Result<()> {
        let condition = check::title("A condition", condition)?;
        let holder = self.state.legend(&legend)?;
        check::room("conditions", holder.conditions.len(), limits::CONDITIONS)?;
        if holder.conditions.contains(&condition) {
            return Err(Error::not_allowed(format!(
                "{} already has “{condition}”.",
                holder.profile.name
            )));
        }
        self.withdraw_condition_offer(&legend)?;
        self.emit(Event::ConditionGained { legend, condition })
    }

    pub(super) fn clear_condition(&mut self, legend: Id, condition: &str) -> Result<()> {
        let condition = check::title("A condition", condition)?;
        let holder = self.state.legend(&legend)?;
        if !holder.conditions.contains(&condition) {
            return Err(Error::not_allowed(format!(
                "{} has no condition “{condition}”.",
                holder.profile.name
            )));
        }
        self.emit(Event::ConditionCleared { legend, condition })
    }

    /// A Legend who can roll now.
    pub(super) fn present(&self, id: &Id) -> Result<&Legend> {
        let legend = self.state.legend(id)?;
        match legend.presence {
            Presence::Present => Ok(legend),
            away => Err(Error::not_allowed(format!(
                "{} is {}, and cannot roll.",
                legend.profile.name,
                away.name()
            ))),
        }
    }

    /// The objectives not yet ended that name this Legend, with all their Legends.
    fn objectives_of(&self, legend: &Id) -> Vec<(Id, Vec<Id>)> {
        let theirs = self
            .state
            .objectives
            .iter()
            .filter(|(_, it)| it.status.is_open() && it.brief.legends.contains(legend));
        theirs
            .map(|(id, it)| (id.clone(), it.brief.legends.clone()))
            .collect()
    }
}

impl Legend {
    pub(super) fn stat(&self, stat: Stat) -> u8 {
        match stat {
            Stat::Stability => self.stability,
            Stat::LegendSkill => self.legend_skill,
        }
    }
}

/// Moves a number between 0 and its cap. One already over a lowered cap is not pulled down.
pub(super) fn shifted(now: u8, by: i32, cap: u8) -> u8 {
    i32::from(now)
        .saturating_add(by)
        .clamp(0, cap.max(now).into()) as u8
}

fn profile(name: &str, player: &str, colour: &str) -> Result<Box<Profile>> {
    let digits = colour.strip_prefix('#').unwrap_or_default();
    if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(Error::invalid(
            "A colour is written as #rrggbb, such as #3d9bd1.",
        ));
    }
    Ok(Box::new(Profile {
        name: check::title("A Legend's name", name)?,
        player: check::line("A player's name", player, limits::TITLE)?,
        colour: colour.to_ascii_lowercase().into(),
    }))
}
