//! Moving a tracker: by hand, by an Activity test, and the Progress Test.

use rules::{Moved, Outcome, Trait};

use super::{active, change, deciding, end, endings::owe_stability_tests};
use crate::{
    house_rules::Activity,
    kernel::{At, Error, Id, Result, Target, Text, check, limits},
    legends,
    objectives::{Change, Ending, Event, Objective, Shift, Test},
    turn::Turn,
};

pub fn progress(turn: &mut Turn, id: Id, by: i32, reason: Option<String>) -> Result<()> {
    move_by(turn, &id, by, None, check::reason(reason)?)
}

/// Fills or erases segments, with whatever ending follows.
pub fn move_by(
    turn: &mut Turn,
    id: &Id,
    by: i32,
    cause: Option<Target>,
    reason: Text,
) -> Result<()> {
    if by == 0 {
        return Err(Error::invalid("Progress moves by at least one segment.").at("by"));
    }
    let (shift, ending) = shift(active(turn.state, id)?, by);
    turn.emit(Event::Moved {
        objective: id.clone(),
        shift,
        cause,
        reason,
    })?;
    end_if(turn, id, ending)
}

#[expect(clippy::too_many_arguments, reason = "they are the command's fields")]
pub fn activity_test(
    turn: &mut Turn,
    id: Id,
    legend: Id,
    activity: Option<Id>,
    target: Option<i32>,
    roll: Option<i32>,
    outcome: Option<Outcome>,
    reason: Option<String>,
) -> Result<()> {
    let test = d100(turn, target, roll, outcome, check::reason(reason)?)?;
    let objective = active(turn.state, &id)?;
    legends::decide::present(turn.state, &legend).at("legend")?;
    let activity = activity
        .map(|id| turn.state.activity(&id))
        .transpose()
        .at("activity")?;
    if let Some(Activity {
        name,
        minimum: Some(minimum),
    }) = activity
        && objective.brief.difficulty < *minimum
    {
        let message = format!(
            "{name} needs a {} objective or harder, and “{}” is {}.",
            minimum.name(),
            objective.brief.title,
            objective.brief.difficulty.name()
        );
        return Err(Error::not_allowed(message).at("activity"));
    }
    let activity = activity.map(|it| it.name.clone()).unwrap_or_default();
    test_activity(turn, id, legend, activity, test)
}

pub fn test_activity(
    turn: &mut Turn,
    id: Id,
    legend: Id,
    activity: Text,
    test: Test,
) -> Result<()> {
    let (shift, ending) = shift(
        active(turn.state, &id)?,
        turn.state.rules().tests.segments(test.outcome),
    );
    turn.played.outcome = Some(test.outcome);
    turn.emit(Event::ActivityTested {
        objective: id.clone(),
        legend,
        test: test.into(),
        activity,
        shift,
    })?;
    end_if(turn, &id, ending)
}

pub fn progress_test(turn: &mut Turn, id: Id, roll: Option<i32>) -> Result<()> {
    let objective = active(turn.state, &id)?.clone();
    let (terms, progress) = (&objective.brief.terms, objective.progress);
    let roll = turn.die(terms.die, roll)?;
    let outcome = terms.progress_test(progress, roll);
    turn.played.outcome = Some(outcome);
    turn.emit(Event::ProgressTested {
        objective: id.clone(),
        die: terms.die,
        roll,
        progress,
        segments: terms.segments,
        outcome,
    })?;
    let second_chance =
        turn.rules().double_down.after_fumble && objective.brief.difficulty.harder().is_some();
    let choice = |fumbled| Event::ChoiceOpened {
        objective: id.clone(),
        fumbled,
    };
    match outcome {
        Outcome::Crit => end(turn, &id, Ending::Crit, Text::default()),
        Outcome::Success => end(turn, &id, Ending::Success, Text::default()),
        Outcome::Failure => turn.emit(choice(false)),
        Outcome::Fumble if second_chance => {
            turn.emit(choice(true))?;
            owe_stability_tests(turn, &id, true)
        }
        Outcome::Fumble => end(turn, &id, Ending::Fumble, Text::default()),
    }
}

pub fn twist(turn: &mut Turn, objective: Id, text: String) -> Result<()> {
    let helpful = untold_twist(turn, &objective)?.0;
    let text = check::line("A twist", &text, limits::REMARK).at("text")?;
    let text = check::filled("A twist", text).at("text")?;
    turn.emit(Event::Twisted {
        objective,
        helpful,
        text,
    })
}

pub fn skip_twist(turn: &mut Turn, objective: Id) -> Result<()> {
    match untold_twist(turn, &objective)? {
        (_, true) => Ok(()),
        (_, false) => turn.emit(Event::TwistSkipped { objective }),
    }
}

/// Whether the next twist is helpful, and whether it was skipped.
fn untold_twist(turn: &Turn, objective: &Id) -> Result<(bool, bool)> {
    let next = turn.state.objective(objective)?.next_twist();
    next.map(|(_, it)| (it.helpful, it.skipped)).ok_or_else(|| {
        Error::not_allowed("A twist follows a Crit or a Fumble on the Progress Test, once.")
    })
}

pub fn double_down(
    turn: &mut Turn,
    id: Id,
    title: String,
    consequence: Option<String>,
) -> Result<()> {
    let objective = deciding(turn.state, &id, "Double Down")?;
    let difficulty = objective.double_down().ok_or_else(|| {
        Error::not_allowed("A Legendary objective has no harder step to Double Down to.")
    })?;
    let rules = turn.rules();
    let terms = rules.terms(difficulty).clone();
    // House rules may give the harder tracker fewer segments; a failed test must not fill it.
    let kept = objective.progress.min(terms.segments - 1);
    let progress = if rules.double_down.resets_progress {
        0
    } else {
        kept
    };
    let title = check::title("The new title", &title).at("title")?;
    turn.emit(Event::DoubledDown {
        objective: id.clone(),
        title,
        difficulty,
        terms,
        progress,
    })?;
    if consequence.is_none() {
        return Ok(());
    }
    let consequence = check::remark(consequence).at("consequence")?;
    change(turn, &id, Change::Consequence(consequence))
}

/// A d100 test: rolled by the app, entered from real dice, or given as an outcome.
pub fn d100(
    turn: &mut Turn,
    target: Option<i32>,
    roll: Option<i32>,
    outcome: Option<Outcome>,
    reason: Text,
) -> Result<Test> {
    let target = target
        .map(|target| check::number("A target", target, 0, limits::TARGET))
        .transpose()
        .at("target")?;
    let (roll, outcome) = match (outcome, target) {
        (Some(_), _) if roll.is_some() => {
            return Err(Error::invalid("Give a roll or an outcome, not both.").at("roll"));
        }
        (Some(outcome), _) => (None, outcome),
        (None, None) => {
            return Err(Error::invalid(
                "A test needs a target, or an outcome in place of the roll.",
            )
            .at("target"));
        }
        (None, Some(number)) => {
            let roll = turn.die(100, roll)?;
            (Some(roll), turn.rules().tests.read(roll, number))
        }
    };
    Ok(Test {
        target,
        roll,
        outcome,
        reason,
    })
}

fn end_if(turn: &mut Turn, id: &Id, ending: Option<Ending>) -> Result<()> {
    ending.map_or(Ok(()), |ending| end(turn, id, ending, Text::default()))
}

fn shift(objective: &Objective, by: i32) -> (Shift, Option<Ending>) {
    let (from, of) = (objective.progress, objective.brief.terms.segments);
    let (to, ending) = match objective.brief.terms.moved(from, by) {
        Moved::To(to) => (to, None),
        Moved::Full => (of, Some(Ending::TrackerFull)),
        Moved::BelowZero => (0, objective.has(Trait::Timely).then_some(Ending::BelowZero)),
    };
    (Shift { from, to, of }, ending)
}
