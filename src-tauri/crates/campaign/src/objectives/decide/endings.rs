//! How objectives end, what they then owe and offer, and reopening.

use rules::{Status, Trait};

use super::{deciding, open};
use crate::{
    corrections::decide::stands,
    kernel::{At, Error, Id, Result, Text, check},
    legends,
    objectives::{Ending, Event},
    offers::{self, Offer},
    owed::{self, Due, Source},
    turn::Turn,
};

pub fn give_up(turn: &mut Turn, id: Id) -> Result<()> {
    deciding(turn.state, &id, "Give Up")?;
    end(turn, &id, Ending::GaveUp, Text::default())
}

pub fn abandon(turn: &mut Turn, id: Id, reason: Option<String>) -> Result<()> {
    open(turn.state, &id)?;
    end(turn, &id, Ending::Abandoned, check::reason(reason)?)
}

pub fn make_impossible(turn: &mut Turn, id: Id, reason: Option<String>) -> Result<()> {
    need_trait(turn, &id, Trait::Material, "become impossible")?;
    end(turn, &id, Ending::Impossible, check::reason(reason)?)
}

pub fn miss_deadline(turn: &mut Turn, id: Id, reason: Option<String>) -> Result<()> {
    need_trait(turn, &id, Trait::Timely, "run out of time")?;
    end(turn, &id, Ending::OutOfTime, check::reason(reason)?)
}

fn need_trait(turn: &Turn, id: &Id, needed: Trait, way: &str) -> Result<()> {
    let objective = open(turn.state, id)?;
    if objective.has(needed) {
        return Ok(());
    }
    let (needed, title) = (needed.name(), &objective.brief.title);
    Err(Error::not_allowed(format!(
        "Only a {needed} objective can {way}. “{title}” can be abandoned."
    )))
}

pub fn end(turn: &mut Turn, id: &Id, ending: Ending, reason: Text) -> Result<()> {
    let objective = turn.state.objective(id)?.clone();
    let completed = ending.is_completion();
    let consequence = if completed {
        Text::default()
    } else {
        objective.brief.consequence.clone()
    };
    turn.emit(Event::Ended {
        objective: id.clone(),
        ending,
        consequence,
        reason,
    })?;
    if completed {
        owe_rewards(turn, id)?;
    } else if !objective.fumbled {
        owe_stability_tests(turn, id, ending == Ending::Fumble)?;
    }
    offers::decide::withdraw(
        turn,
        |offer| matches!(offer, Offer::Step { parent, .. } if parent == id),
    )?;
    let steps = &turn.state.rules().steps;
    let by = if completed {
        steps.completed
    } else {
        steps.failed
    };
    match objective.brief.parent.clone() {
        Some(parent) if by != 0 && open(turn.state, &parent).is_ok() => {
            let again = objective
                .credit
                .moved_parent
                .is_some_and(|at| stands(turn, at));
            let step = id.clone();
            offers::decide::make(
                turn,
                Offer::Step {
                    step,
                    parent,
                    by,
                    again,
                },
            )
        }
        _ => Ok(()),
    }
}

/// Owes a reward to each contributor who has not had one, and is not owed one.
fn owe_rewards(turn: &mut Turn, id: &Id) -> Result<()> {
    let objective = turn.state.objective(id)?.clone();
    let die = objective.brief.terms.die;
    for legend in objective.contributors() {
        let mut rewards = objective.credit.rewarded.iter();
        let has_had_one = rewards.any(|(to, at)| *to == legend && stands(turn, *at));
        if !has_had_one && owed::decide::owed_reward(turn.state, id, &legend).is_none() {
            owed::decide::owe(
                turn,
                legend,
                Source::Objective(id.clone()),
                Due::Reward { die },
            )?;
        }
    }
    Ok(())
}

pub fn owe_stability_tests(turn: &mut Turn, id: &Id, automatic_failure: bool) -> Result<()> {
    let brief = turn.state.objective(id)?.brief.clone();
    for legend in &brief.legends {
        let due = Due::StabilityTest {
            losses: brief.terms.losses(),
            automatic_failure,
        };
        owed::decide::owe(turn, legend.clone(), Source::Objective(id.clone()), due)?;
    }
    Ok(())
}

pub fn set_contributors(turn: &mut Turn, id: Id, legends: Vec<Id>) -> Result<()> {
    let completed = turn.state.objective(&id)?.status == Status::Completed;
    if !completed {
        open(turn.state, &id)?;
    }
    let legends = legends::decide::known(turn.state, legends)?;
    owed::decide::cancel(turn, |debt| {
        debt.objective() == Some(&id)
            && matches!(debt.due, Due::Reward { .. })
            && !legends.contains(&debt.legend)
    })?;
    let objective = id.clone();
    turn.emit(Event::ContributorsSet { objective, legends })?;
    if completed {
        owe_rewards(turn, &id)
    } else {
        Ok(())
    }
}

pub fn reopen(
    turn: &mut Turn,
    id: Id,
    progress: Option<i32>,
    reason: Option<String>,
) -> Result<()> {
    let reason = check::reason(reason)?;
    let objective = turn.state.objective(&id)?;
    if objective.status.is_open() {
        return Err(Error::not_allowed(format!(
            "“{}” has not ended.",
            objective.brief.title
        )));
    }
    let short_of_full = objective.brief.terms.segments - 1;
    let progress = match progress {
        Some(progress) => {
            check::number("Progress on reopening", progress, 0, short_of_full).at("progress")?
        }
        None => objective.progress.min(short_of_full),
    };
    resume(turn, &id, progress, reason)
}

/// Makes an objective active again, and cancels what it still owed.
pub fn resume(turn: &mut Turn, id: &Id, progress: u8, reason: Text) -> Result<()> {
    let objective = turn.state.objective(id)?;
    let (segments, had_ended) = (objective.brief.terms.segments, objective.ended.is_some());
    owed::decide::cancel(turn, |debt| debt.objective() == Some(id))?;
    withdraw_step_offer(turn, id)?;
    turn.emit(Event::Reopened {
        objective: id.clone(),
        progress,
        segments,
        had_ended,
        reason,
    })
}

pub fn withdraw_step_offer(turn: &mut Turn, id: &Id) -> Result<()> {
    offers::decide::withdraw(
        turn,
        |offer| matches!(offer, Offer::Step { step, .. } if step == id),
    )
}
