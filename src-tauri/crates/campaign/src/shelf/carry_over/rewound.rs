//! Things as they were before play changed them. The Monitor's own edits stay.

use std::sync::Arc;

use crate::{
    battles::{self, Wargame},
    history::{History, between, event_at},
    kernel::{Id, Visibility},
    objectives::{self, Objective},
    record::{AnyEvent, Record},
    state::State,
    thing::Thing,
};

/// The new campaign has no Legends, so what was for some of them is for nobody yet.
pub(super) fn visibility(state: &State, thing: &Thing, since: u32) -> Visibility {
    match state.first_visibility(thing, since) {
        Visibility::Personal => Visibility::Secret,
        level => level,
    }
}

/// Before any Double Down, and with its deadline's whole time.
pub(super) fn objective(old: &History, id: &Id, objective: &Objective) -> objectives::Brief {
    let mut brief = objectives::Brief::clone(&objective.brief);
    let begun = objective
        .begun
        .and_then(|at| match event_at(&old.done, at)?.1 {
            AnyEvent::Objectives(objectives::Event::Begun { brief, .. }) => Some((at, brief)),
            _ => None,
        });
    let Some((at, first)) = begun else {
        return brief;
    };
    if let Some(deadline) = &mut brief.deadline {
        let at_first = first.deadline.as_ref().and_then(|it| it.countdown);
        deadline.countdown = deadline
            .countdown
            .and(at_first.or(objective.countdown_as_set));
    }
    if brief.difficulty == first.difficulty {
        return brief;
    }
    let mut difficulty = first.difficulty;
    let its_own = between(&old.done, at.0..=objective.changed)
        .iter()
        .flat_map(Record::positioned);
    for (at, event) in its_own.filter(|(_, event)| event.about().objective() == Some(id)) {
        match event {
            AnyEvent::Objectives(objectives::Event::Changed { change, .. }) => {
                if let objectives::Change::Difficulty { to, .. } = **change {
                    difficulty = to;
                }
            }
            AnyEvent::Objectives(objectives::Event::DoubledDown { .. }) => {
                let target = objective.thing(id).target;
                if let Some(before) = old.state.versions_from(&target, at.0 - 1).first() {
                    (brief.title, brief.consequence) =
                        (before.name.clone(), before.consequence.clone());
                }
                brief.difficulty = difficulty;
                break;
            }
            _ => {}
        }
    }
    brief
}

/// As it was last drafted, before its secondaries were drawn.
pub(super) fn battle(old: &History, id: &Id) -> Option<Arc<battles::Plan>> {
    let battle = old.state.battles.by_id.get(id)?;
    let Some(begun) = battle.begun else {
        return Some(battle.plan.clone());
    };
    let mut before = between(&old.done, 0..=begun.0 - 1)
        .iter()
        .rev()
        .flat_map(|it| it.events.iter().rev());
    let drafted = before.find_map(|event| match event {
        AnyEvent::Battles(battles::Event::Wargame(event)) => match &**event {
            Wargame::Planned { battle, plan } if battle == id => Some(plan),
            _ => None,
        },
        _ => None,
    });
    Some(drafted.unwrap_or(&battle.plan).clone())
}
