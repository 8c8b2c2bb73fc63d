//! Moving a tracker: by hand, by an Activity test, and the Progress Test.

use rules::{Moved, Outcome, Status, Trait};

use super::{Turn, check};
use crate::{
    Ending, Error, Id, Result, Target,
    event::{Change, Event, Shift, Test},
    limits,
    state::{Activity, Objective},
    words::Text,
};

impl Turn<'_> {
    /// Fills or erases segments, with whatever ending follows.
    pub fn progress(
        &mut self,
        id: &Id,
        by: i32,
        cause: Option<Target>,
        reason: Text,
    ) -> Result<()> {
        if by == 0 {
            return Err(Error::invalid("Progress moves by at least one segment."));
        }
        let (shift, ending) = shift(self.active(id)?, by);
        self.emit(Event::Moved {
            objective: id.clone(),
            shift,
            cause,
            reason,
        })?;
        self.end_if(id, ending)
    }

    pub(super) fn activity_test(
        &mut self,
        id: Id,
        legend: Id,
        activity: Option<Id>,
        test: Test,
    ) -> Result<()> {
        let objective = self.active(&id)?;
        self.present(&legend)?;
        let activity = activity.map(|id| self.activity(&id)).transpose()?;
        if let Some(Activity {
            name,
            minimum: Some(minimum),
        }) = activity
            && objective.brief.difficulty < *minimum
        {
            return Err(Error::not_allowed(format!(
                "{name} needs a {} objective or harder, and “{}” is {}.",
                minimum.name(),
                objective.brief.title,
                objective.brief.difficulty.name()
            )));
        }
        let activity = activity.map(|it| it.name.clone()).unwrap_or_default();
        let (shift, ending) = shift(objective, self.state.rules().tests.segments(test.outcome));
        self.played.outcome = Some(test.outcome);
        self.emit(Event::ActivityTested {
            objective: id.clone(),
            legend,
            test: test.into(),
            activity,
            shift,
        })?;
        self.end_if(&id, ending)
    }

    pub(super) fn progress_test(&mut self, id: &Id, roll: Option<i32>) -> Result<()> {
        let objective = self.active(id)?.clone();
        let (terms, progress) = (&objective.brief.terms, objective.progress);
        let roll = self.die(terms.die, roll)?;
        let outcome = terms.progress_test(progress, roll);
        self.played.outcome = Some(outcome);
        self.emit(Event::ProgressTested {
            objective: id.clone(),
            die: terms.die,
            roll,
            progress,
            segments: terms.segments,
            outcome,
        })?;
        let second_chance =
            self.rules().double_down.after_fumble && objective.brief.difficulty.harder().is_some();
        match outcome {
            Outcome::Crit => self.end(id, Ending::Crit, Text::default()),
            Outcome::Success => self.end(id, Ending::Success, Text::default()),
            Outcome::Failure => self.emit(Event::ChoiceOpened {
                objective: id.clone(),
                fumbled: false,
            }),
            Outcome::Fumble if second_chance => {
                self.emit(Event::ChoiceOpened {
                    objective: id.clone(),
                    fumbled: true,
                })?;
                self.owe_stability_tests(id, true)
            }
            Outcome::Fumble => self.end(id, Ending::Fumble, Text::default()),
        }
    }

    pub(super) fn twist(&mut self, objective: Id, text: &str) -> Result<()> {
        let helpful = self.state.objective(&objective)?.twist;
        let helpful = helpful.ok_or_else(|| {
            Error::not_allowed("A twist follows a Crit or a Fumble on the Progress Test, once.")
        })?;
        let text = check::filled("A twist", check::line("A twist", text, limits::REMARK)?)?;
        self.emit(Event::Twisted {
            objective,
            helpful,
            text,
        })
    }

    pub(super) fn double_down(
        &mut self,
        id: &Id,
        title: &str,
        consequence: Option<String>,
    ) -> Result<()> {
        let objective = self.deciding(id, "Double Down")?;
        let difficulty = objective.double_down();
        let difficulty = difficulty.ok_or_else(|| {
            Error::not_allowed("A Legendary objective has no harder step to Double Down to.")
        })?;
        let rules = self.rules();
        let terms = rules.terms(difficulty).clone();
        // House rules may give the harder tracker fewer segments; a failed test must not fill it.
        let kept = objective.progress.min(terms.segments - 1);
        let progress = if rules.double_down.resets_progress {
            0
        } else {
            kept
        };
        let title = check::title("The new title", title)?;
        self.emit(Event::DoubledDown {
            objective: id.clone(),
            title,
            difficulty,
            terms,
            progress,
        })?;
        match consequence {
            Some(_) => self.change(id, Change::Consequence(check::remark(consequence)?)),
            None => Ok(()),
        }
    }

    /// A d100 test: rolled by the app, entered from real dice, or given as an outcome.
    pub(super) fn d100(
        &mut self,
        target: Option<i32>,
        roll: Option<i32>,
        outcome: Option<Outcome>,
        reason: Text,
    ) -> Result<Test> {
        let target = target
            .map(|target| check::number("A target", target, 0, limits::TARGET))
            .transpose()?;
        match (outcome, target) {
            (Some(_), _) if roll.is_some() => {
                Err(Error::invalid("Give a roll or an outcome, not both."))
            }
            (Some(outcome), _) => Ok(Test {
                target,
                roll: None,
                outcome,
                reason,
            }),
            (None, None) => Err(Error::invalid(
                "A test needs a target, or an outcome in place of the roll.",
            )),
            (None, Some(number)) => {
                let roll = self.die(100, roll)?;
                Ok(Test {
                    target,
                    roll: Some(roll),
                    outcome: self.rules().tests.read(roll, number),
                    reason,
                })
            }
        }
    }

    pub(super) fn die(&mut self, faces: u8, shown: Option<i32>) -> Result<u8> {
        match shown {
            Some(roll) => check::face(faces, roll),
            None => Ok(rules::roll_die(faces, self.rng)?),
        }
    }

    pub(super) fn activity(&self, id: &Id) -> Result<&Activity> {
        self.state
            .activities
            .get(id)
            .ok_or_else(|| Error::not_found("Activity", id))
    }

    /// An objective that is in play and has not ended.
    pub fn open(&self, id: &Id) -> Result<&Objective> {
        let objective = self.state.objective(id)?;
        let why = match objective.status {
            _ if objective.is_draft() => "is still a draft. Put it into play first",
            Status::Completed => "is completed. Reopen it first",
            Status::Failed => "has failed. Reopen it first",
            Status::Active | Status::Deciding => return Ok(objective),
        };
        Err(Error::not_allowed(format!(
            "“{}” {why}.",
            objective.brief.title
        )))
    }

    /// An objective that takes progress and tests.
    pub fn active(&self, id: &Id) -> Result<&Objective> {
        let objective = self.open(id)?;
        if objective.is_active() {
            return Ok(objective);
        }
        Err(Error::not_allowed(format!(
            "“{}” awaits a choice: Double Down or Give Up.",
            objective.brief.title
        )))
    }

    pub(super) fn deciding(&self, id: &Id, choice: &str) -> Result<&Objective> {
        let objective = self.state.objective(id)?;
        if objective.status == Status::Deciding {
            return Ok(objective);
        }
        Err(Error::not_allowed(format!(
            "{choice} follows a Failure on the Progress Test, and “{}” awaits no such choice.",
            objective.brief.title
        )))
    }

    fn end_if(&mut self, id: &Id, ending: Option<Ending>) -> Result<()> {
        ending.map_or(Ok(()), |ending| self.end(id, ending, Text::default()))
    }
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
