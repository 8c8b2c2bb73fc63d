//! Entering the right number, once the wrong one has been taken back.

use std::sync::Arc;

use crate::{
    corrections::Numbers,
    kernel::{Error, Position, Result, Text},
    legends::{self, decide::shifted},
    objectives::{
        self, Test,
        decide::{d100, move_by, progress_test, test_activity},
    },
    owed::{self, Debt, Source},
    record::AnyEvent,
    threats,
    turn::Turn,
};

/// The numbers that were entered with an event.
pub(crate) fn numbers_of(event: &AnyEvent) -> Numbers {
    use {legends::Event::*, objectives::Event::*, owed::Event::*};

    let none = Numbers::default();
    let moved = |from: u8, to: u8| Numbers {
        by: Some(i32::from(to) - i32::from(from)),
        ..none
    };
    let rolled = |roll: Option<u8>| Numbers {
        roll: roll.map(Into::into),
        ..none
    };
    match event {
        AnyEvent::Objectives(Moved { shift, .. })
        | AnyEvent::Threats(threats::Event::ThreatMoved { shift, .. }) => {
            moved(shift.from, shift.to)
        }
        AnyEvent::Legends(Adjusted { from, to, .. }) => moved(*from, *to),
        AnyEvent::Objectives(ProgressTested { roll, .. })
        | AnyEvent::Owed(Rewarded { roll, .. }) => rolled(Some(*roll)),
        AnyEvent::Objectives(ActivityTested { test, .. }) if test.roll.is_some() => Numbers {
            target: test.target.map(Into::into),
            ..rolled(test.roll)
        },
        AnyEvent::Owed(StabilityTested { test, loss, .. }) => Numbers {
            loss: Some((*loss).into()),
            ..rolled(test.as_ref().and_then(|it| it.roll))
        },
        _ => none,
    }
}

/// Plays an entry again. A number that is not given stays as it was.
pub(super) fn enter(turn: &mut Turn, at: Position, event: &AnyEvent, right: Numbers) -> Result<()> {
    use {legends::Event::*, objectives::Event::*, owed::Event::*};

    let was = numbers_of(event);
    let pick = |name: &str, right: Option<i32>, was: Option<i32>| match (right, was) {
        (Some(_), None) => {
            Err(Error::invalid(format!("That entry has no `{name}` to correct.")).at(name))
        }
        _ => Ok(right.or(was)),
    };
    let by = pick("by", right.by, was.by)?.unwrap_or(0);
    let (target, roll) = (
        pick("target", right.target, was.target)?,
        pick("roll", right.roll, was.roll)?,
    );
    let loss = pick("loss", right.loss, was.loss)?;
    let reason = event
        .about()
        .remark()
        .filter(|_| turn.state.rewriting(at).is_none())
        .cloned()
        .unwrap_or_default();
    match event {
        AnyEvent::Objectives(Moved {
            objective, cause, ..
        }) if by != 0 => move_by(turn, objective, by, cause.clone(), reason),
        AnyEvent::Threats(threats::Event::ThreatMoved { threat, cause, .. }) if by != 0 => {
            threats::decide::move_by(turn, threat, by, cause.clone(), reason)
        }
        AnyEvent::Objectives(ProgressTested { objective, .. }) => {
            progress_test(turn, objective.clone(), roll)
        }
        AnyEvent::Objectives(ActivityTested {
            objective,
            legend,
            activity,
            ..
        }) => {
            let test = d100(turn, target, roll, None, reason)?;
            test_activity(
                turn,
                objective.clone(),
                legend.clone(),
                activity.clone(),
                test,
            )
        }
        AnyEvent::Legends(Adjusted { legend, stat, .. }) => {
            let now = turn.state.legend(legend)?.stat(*stat);
            let to = shifted(now, by, stat.cap(turn.state.rules()));
            let visibility = turn.state.visibility_of(at, event).unwrap_or_default();
            legends::decide::adjust(turn, legend, *stat, to, reason, visibility)
        }
        AnyEvent::Owed(Rewarded { debt, .. }) => {
            let debt = owe_again(turn, at, event, debt, reason)?;
            owed::decide::settle(turn, debt, roll, None)
        }
        AnyEvent::Owed(StabilityTested { debt, test, .. }) => {
            let debt = owe_again(turn, at, event, debt, reason)?;
            let (target, given) = match test.as_deref() {
                Some(&Test {
                    target,
                    roll,
                    outcome,
                    ..
                }) => (target, roll.is_none().then_some(outcome)),
                None => (None, None),
            };
            owed::decide::test_stability(turn, debt, target, roll, given, loss)
        }
        _ => Ok(()),
    }
}

/// A called test is owed as it reads today, since it may have been hidden or reworded.
fn owe_again(
    turn: &mut Turn,
    at: Position,
    event: &AnyEvent,
    debt: &Debt,
    reason: Text,
) -> Result<Arc<Debt>> {
    let source = match turn.state.visibility_of(at, event) {
        Some(visibility) => Source::Called { reason, visibility },
        None => debt.source.clone(),
    };
    let debt = Arc::new(Debt {
        source,
        ..debt.clone()
    });
    turn.emit(owed::Event::Owed(debt.clone()))?;
    Ok(debt)
}
