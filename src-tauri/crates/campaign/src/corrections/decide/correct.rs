//! "Correct this": the opposite of an older entry's change.

use super::{events_of, leftovers, numbers};
use crate::{
    corrections::{Event, Numbers},
    history::between,
    kernel::{EntryId, Error, Id, Position, Result, Text, Visibility, check},
    legends::{self, Stat, decide::shifted},
    objectives::{
        self,
        decide::{move_by, resume},
    },
    owed,
    record::{About, AnyEvent},
    threats,
    turn::Turn,
};

pub fn correct(
    turn: &mut Turn,
    entry: String,
    reason: Option<String>,
    by: Option<i32>,
    target: Option<i32>,
    roll: Option<i32>,
    loss: Option<i32>,
) -> Result<()> {
    let (id, reason): (EntryId, _) = (entry.parse()?, check::reason(reason)?);
    let right = Numbers {
        by,
        target,
        roll,
        loss,
    };
    let event = take_back(turn, id, reason)?;
    if right != Numbers::default() {
        numbers::enter(turn, id.first, event, right)?;
    } else if turn.events().len() == 1 {
        return Err(Error::not_allowed(
            "There is nothing left of that entry to take back.",
        ));
    }
    leftovers::clear(turn, id.first, event)
}

/// Marks an entry as corrected and appends its opposite. Gives the entry's first event.
pub(super) fn take_back<'a>(
    turn: &mut Turn<'a>,
    id: EntryId,
    reason: Text,
) -> Result<&'a AnyEvent> {
    use {legends::Event::*, objectives::Event::*, owed::Event::*};

    let events = events_of(turn.done, id)?;
    if events.iter().any(|(at, _)| turn.state.is_corrected(*at)) {
        return Err(Error::not_allowed("That entry has been corrected already."));
    }
    let (EntryId { first, last }, event) = (id, events[0].1);
    turn.emit(Event::Corrected { first, last })?;
    match event {
        AnyEvent::Objectives(Moved { objective, .. } | ActivityTested { objective, .. }) => {
            let shifts = events.iter().filter_map(|(_, event)| match event {
                AnyEvent::Objectives(event) => event.shift(),
                _ => None,
            });
            let by = shifts.map(|it| i32::from(it.from) - i32::from(it.to));
            move_back(turn, objective, by.sum(), last, reason)?;
        }
        AnyEvent::Objectives(ProgressTested { objective, .. } | Ended { objective, .. }) => {
            take_back_ending(turn, objective, first, reason)?
        }
        AnyEvent::Threats(event) if event.is_correctable() => {
            threats::decide::correct(turn, first, event, reason)?
        }
        AnyEvent::Owed(Rewarded { debt, from, to, .. }) => {
            adjust_back(turn, &debt.legend, Stat::LegendSkill, *from, *to, reason)?
        }
        AnyEvent::Owed(StabilityTested { debt, from, to, .. }) => {
            adjust_back(turn, &debt.legend, Stat::Stability, *from, *to, reason)?
        }
        AnyEvent::Legends(Adjusted {
            legend,
            stat,
            from,
            to,
            ..
        }) => adjust_back(turn, legend, *stat, *from, *to, reason)?,
        AnyEvent::Legends(ConditionGained { legend, condition }) => {
            legends::decide::clear_condition(turn, legend.clone(), condition.to_string())?
        }
        AnyEvent::Legends(ConditionCleared { legend, condition }) => {
            legends::decide::add_condition(turn, legend.clone(), condition.to_string())?
        }
        AnyEvent::Legends(PresenceChanged { legend, from, .. }) => {
            legends::decide::set_presence(turn, legend.clone(), *from)?
        }
        _ => {
            return Err(Error::not_allowed(
                "That entry has no opposite change. Edit its text, or the thing that it is about.",
            ));
        }
    }
    Ok(event)
}

fn move_back(turn: &mut Turn, id: &Id, by: i32, moved: Position, reason: Text) -> Result<()> {
    let objective = turn.state.objective(id)?;
    let segments = objective.brief.terms.segments;
    if objective.ended.is_some_and(|(ended, _)| ended.0 == moved.0) {
        let progress = shifted(objective.progress, by, segments).min(segments - 1);
        return unend(turn, id, progress, reason);
    }
    // Mending a mistake stops at zero; it never fails a timely objective.
    match by.max(-i32::from(objective.progress)) {
        0 => Ok(()),
        by => move_by(turn, id, by, None, reason),
    }
}

fn take_back_ending(turn: &mut Turn, id: &Id, at: Position, reason: Text) -> Result<()> {
    use objectives::Event::{DoubledDown, Reopened};

    let objective = turn.state.objective(id)?;
    let mut later = between(turn.done, at.0 + 1..=u32::MAX)
        .iter()
        .flat_map(|record| record.events.iter());
    let moved_on = |event: &AnyEvent| matches!(event, AnyEvent::Objectives(event @ (Reopened { .. } | DoubledDown { .. })) if event.id() == id);
    if later.any(moved_on) {
        return Err(Error::not_allowed(format!(
            "“{}” has moved on since then. Edit it instead.",
            objective.brief.title
        )));
    }
    let progress = objective.progress.min(objective.brief.terms.segments - 1);
    unend(turn, id, progress, reason)
}

fn unend(turn: &mut Turn, id: &Id, progress: u8, reason: Text) -> Result<()> {
    let ended = turn.state.objective(id)?.ended;
    resume(turn, id, progress, reason)?;
    ended.map_or(Ok(()), |(ended, _)| {
        leftovers::move_parent_back(turn, id, ended)
    })
}

fn adjust_back(
    turn: &mut Turn,
    legend: &Id,
    stat: Stat,
    was: u8,
    became: u8,
    reason: Text,
) -> Result<()> {
    let from = turn.state.legend(legend)?.stat(stat);
    let to = shifted(
        from,
        i32::from(was) - i32::from(became),
        stat.cap(turn.state.rules()),
    );
    if from == to {
        return Ok(());
    }
    // Public in itself; the journal shows a correction only to those who see what it mends.
    let (legend, visibility) = (legend.clone(), Visibility::Public);
    turn.emit(legends::Event::Adjusted {
        legend,
        stat,
        from,
        to,
        reason,
        visibility,
    })
}
