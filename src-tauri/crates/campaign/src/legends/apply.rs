//! Where the Legends stand.

use std::slice;

use super::{Event, Legends, Presence, Profile, Stat};
use crate::{
    kernel::{Error, Id, Position, Result, Target, Text, UndoMap, Visibility},
    state::{State, Subject},
    thing::Thing,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Legend {
    pub profile: Profile,
    pub stability: u8,
    pub legend_skill: u8,
    pub presence: Presence,
    pub conditions: Vec<Text>,
}

impl Stat {
    pub(crate) fn cap(self, rules: &rules::RuleSet) -> u8 {
        match self {
            Self::Stability => rules.stability.maximum,
            Self::LegendSkill => rules.legends.skill_cap,
        }
    }
}

impl Legend {
    pub fn stat(&self, stat: Stat) -> u8 {
        match stat {
            Stat::Stability => self.stability,
            Stat::LegendSkill => self.legend_skill,
        }
    }

    fn thing(&self, id: &Id) -> Thing<'_> {
        Thing {
            is_over: self.presence.is_gone(),
            name_is_secret: false,
            searched: [slice::from_ref(&self.profile.player), &self.conditions],
            ..Thing::new(
                Target::Legend(id.clone()),
                &self.profile.name,
                Visibility::Public,
            )
        }
    }
}

impl Subject for Legends {
    type Event = Event;
    type State = UndoMap<Id, Legend>;

    fn apply(state: &mut State, Position(record, _): Position, event: &Event) -> Option<()> {
        let legends = &mut state.legends;
        match event {
            Event::LegendJoined {
                legend,
                profile,
                stability,
                legend_skill,
            } => {
                let joined = Legend {
                    profile: (**profile).clone(),
                    stability: *stability,
                    legend_skill: *legend_skill,
                    presence: Presence::Present,
                    conditions: Vec::new(),
                };
                legends.put(record, legend.clone(), joined);
            }
            Event::LegendEdited { legend, profile } => {
                legends.edit(record, legend)?.profile = (**profile).clone()
            }
            Event::PresenceChanged { legend, to, .. } => {
                legends.edit(record, legend)?.presence = *to
            }
            Event::Adjusted {
                legend, stat, to, ..
            } => set_stat(state, record, legend, *stat, *to)?,
            Event::ConditionGained { legend, condition } => {
                let conditions = &mut legends.edit(record, legend)?.conditions;
                conditions.push(condition.clone());
            }
            Event::ConditionCleared { legend, condition } => {
                let conditions = &mut legends.edit(record, legend)?.conditions;
                conditions.retain(|held| held != condition);
            }
        }
        Some(())
    }

    fn thing<'a>(state: &'a State, target: &Target) -> Option<Thing<'a>> {
        let Target::Legend(id) = target else {
            return None;
        };
        Some(state.legends.get(id)?.thing(id))
    }

    fn things(state: &State) -> impl Iterator<Item = Thing<'_>> {
        state.legends.iter().map(|(id, it)| it.thing(id))
    }

    fn rewords(_: &State, event: &Event) -> Option<Target> {
        match event {
            Event::LegendJoined { legend, .. } | Event::LegendEdited { legend, .. } => {
                Some(Target::Legend(legend.clone()))
            }
            _ => None,
        }
    }
}

pub(crate) fn set_stat(
    state: &mut State,
    record: u32,
    legend: &Id,
    stat: Stat,
    to: u8,
) -> Option<()> {
    let legend = state.legends.edit(record, legend)?;
    match stat {
        Stat::Stability => legend.stability = to,
        Stat::LegendSkill => legend.legend_skill = to,
    }
    Some(())
}

impl State {
    pub fn legend(&self, id: &Id) -> Result<&Legend> {
        self.legends
            .get(id)
            .ok_or_else(|| Error::not_found("Legend", id))
    }
}
