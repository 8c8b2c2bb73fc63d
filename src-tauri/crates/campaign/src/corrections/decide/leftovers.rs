//! What a mistaken entry brought with it, which its correction takes away too.

use super::{correct::take_back, stands};
use crate::{
    history::{between, event_at},
    kernel::{EntryId, Id, Position, Result, Text},
    legends, objectives,
    offers::{self, Offer},
    owed,
    record::{AnyEvent, Record},
    turn::Turn,
};

pub(super) fn clear(turn: &mut Turn, at: Position, event: &AnyEvent) -> Result<()> {
    match event {
        AnyEvent::Objectives(objectives::Event::ActivityTested {
            objective, legend, ..
        }) => take_back_credit(turn, objective, legend),
        AnyEvent::Owed(owed::Event::StabilityTested { debt, .. }) => {
            take_back_shock(turn, at, &debt.legend)
        }
        AnyEvent::Legends(legends::Event::Adjusted { legend, .. }) => {
            take_back_shock(turn, at, legend)
        }
        AnyEvent::Legends(legends::Event::PresenceChanged { from, .. }) if !from.is_gone() => {
            owe_what_was_cancelled(turn, at)
        }
        _ => Ok(()),
    }
}

/// Takes back the segments that an ending gave the parent, unless that has since ended by other means.
pub(super) fn move_parent_back(turn: &mut Turn, step: &Id, ended: Position) -> Result<()> {
    let moved = turn.state.objective(step)?.credit.moved_parent;
    let Some(moved) = moved.filter(|at| *at > ended && !turn.state.is_corrected(*at)) else {
        return Ok(());
    };
    let parent = event_at(turn.done, moved).and_then(|(_, event)| event.about().objective());
    let parent = parent.and_then(|id| turn.state.objectives.get(id));
    if parent.is_some_and(|it| it.is_active() || it.ended.is_some_and(|(at, _)| at.0 == moved.0)) {
        take_back(turn, alone(moved), Text::default())?;
    }
    Ok(())
}

/// The Legend stays a contributor only by another test that stands, or by the Monitor's list.
fn take_back_credit(turn: &mut Turn, id: &Id, legend: &Id) -> Result<()> {
    use objectives::Event::{ActivityTested, ContributorsSet};

    let says = |event: &AnyEvent, stands: bool| match event {
        AnyEvent::Objectives(ActivityTested {
            objective,
            legend: by,
            ..
        }) if objective == id && by == legend && stands => Some(true),
        AnyEvent::Objectives(ContributorsSet { objective, legends }) if objective == id => {
            Some(legends.contains(legend))
        }
        _ => None,
    };
    let tested_again = turn.events().iter().find_map(|event| says(event, true));
    let mut earlier = turn.done.iter().flat_map(Record::positioned).rev();
    let last_word =
        tested_again.or_else(|| earlier.find_map(|(at, event)| says(event, stands(turn, at))));
    if last_word == Some(true) {
        return Ok(());
    }
    let (objective, legend) = (id.clone(), legend.clone());
    turn.emit(objectives::Event::CreditTakenBack {
        objective,
        legend,
        passed_over: last_word.is_some(),
    })
}

/// Withdraws the invitation to name a condition, if this loss brought it. One that has been named
/// is an entry of its own.
fn take_back_shock(turn: &mut Turn, loss: Position, legend: &Id) -> Result<()> {
    let invites = |event: &AnyEvent| matches!(event, AnyEvent::Offers(offers::Event::Offered(offer)) if matches!(&**offer, Offer::Condition { legend: id, .. } if id == legend));
    let since = between(turn.done, loss.0..=u32::MAX)
        .iter()
        .flat_map(Record::positioned);
    let latest = since.rev().find(|(_, event)| invites(event));
    if latest.is_some_and(|(at, _)| at == Position(loss.0, loss.1 + 1))
        && !turn.events().iter().any(invites)
    {
        return legends::decide::withdraw_condition_offer(turn, legend);
    }
    Ok(())
}

/// A Legend who left the party by mistake is owed again what leaving cancelled.
fn owe_what_was_cancelled(turn: &mut Turn, left: Position) -> Result<()> {
    let done = turn.done;
    for event in between(done, left.0..=left.0)
        .iter()
        .flat_map(|record| record.events.iter())
    {
        let AnyEvent::Owed(owed::Event::Cancelled { owed: id }) = event else {
            continue;
        };
        let mut earlier = between(done, 0..=left.0)
            .iter()
            .flat_map(|record| record.events.iter())
            .rev();
        let debt = earlier.find_map(|event| match event {
            AnyEvent::Owed(owed::Event::Owed(debt)) if debt.id == *id => Some(debt),
            _ => None,
        });
        let still_due = debt.filter(|debt| {
            let objective = debt
                .objective()
                .and_then(|id| turn.state.objectives.get(id));
            objective.is_none_or(|it| it.ended.is_some_and(|(ended, _)| ended < left))
        });
        if let Some(debt) = still_due {
            turn.emit(owed::Event::Owed(debt.clone()))?;
        }
    }
    Ok(())
}

fn alone(at: Position) -> EntryId {
    EntryId {
        first: at,
        last: at,
    }
}
