//! How objectives end, what they then owe and offer, and reopening.

use rules::{Status, Trait};

use super::{Turn, check};
use crate::{
    Ending, Error, Id, Result, Target,
    event::{Due, Event, Offer, Source},
    words::Text,
};

impl Turn<'_> {
    /// A failure that the Monitor or the Legends declare.
    pub(super) fn declare(
        &mut self,
        id: &Id,
        ending: Ending,
        reason: Option<String>,
    ) -> Result<()> {
        let objective = match ending {
            Ending::GaveUp => self.deciding(id, "Give Up")?,
            _ => self.open(id)?,
        };
        let needed = match ending {
            Ending::Impossible => Some((Trait::Material, "become impossible")),
            Ending::OutOfTime => Some((Trait::Timely, "run out of time")),
            _ => None,
        };
        if let Some((needed, way)) = needed.filter(|(needed, _)| !objective.has(*needed)) {
            let title = &objective.brief.title;
            return Err(Error::not_allowed(format!(
                "Only a {} objective can {way}. “{title}” can be abandoned.",
                needed.name()
            )));
        }
        self.end(id, ending, check::remark(reason)?)
    }

    pub(super) fn end(&mut self, id: &Id, ending: Ending, reason: Text) -> Result<()> {
        let objective = self.state.objective(id)?.clone();
        let completed = ending.is_completion();
        let consequence = if completed {
            Text::default()
        } else {
            objective.brief.consequence.clone()
        };
        self.emit(Event::Ended {
            objective: id.clone(),
            ending,
            consequence,
            reason,
        })?;
        if completed {
            self.owe_rewards(id)?;
        } else if !objective.fumbled {
            self.owe_stability_tests(id, ending == Ending::Fumble)?;
        }
        self.withdraw(|offer| matches!(offer, Offer::Step { parent, .. } if parent == id))?;
        let steps = &self.state.rules().steps;
        let by = if completed {
            steps.completed
        } else {
            steps.failed
        };
        match objective.brief.parent.clone() {
            Some(parent) if by != 0 && self.open(&parent).is_ok() => self.emit(Event::Offered(
                Offer::Step {
                    step: id.clone(),
                    parent,
                    by,
                }
                .into(),
            )),
            _ => Ok(()),
        }
    }

    /// Owes a reward to each contributor who has not had one, and is not owed one.
    fn owe_rewards(&mut self, id: &Id) -> Result<()> {
        let objective = self.state.objective(id)?.clone();
        for legend in objective.contributors() {
            if !objective.past.rewarded.contains(&legend) && self.owed_reward(id, &legend).is_none()
            {
                self.owe(
                    legend,
                    Source::Objective(id.clone()),
                    Due::Reward {
                        die: objective.brief.terms.die,
                    },
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn owe_stability_tests(&mut self, id: &Id, automatic_failure: bool) -> Result<()> {
        let brief = self.state.objective(id)?.brief.clone();
        for legend in &brief.legends {
            let due = Due::StabilityTest {
                losses: brief.terms.losses(),
                automatic_failure,
            };
            self.owe(legend.clone(), Source::Objective(id.clone()), due)?;
        }
        Ok(())
    }

    pub(super) fn set_contributors(&mut self, id: &Id, legends: Vec<Id>) -> Result<()> {
        let objective = self.state.objective(id)?;
        let completed = objective.status == Status::Completed;
        if !completed {
            self.open(id)?;
        }
        let legends = check::legends(self.state, legends)?;
        self.cancel(|debt| {
            debt.objective() == Some(id)
                && matches!(debt.due, Due::Reward { .. })
                && !legends.contains(&debt.legend)
        })?;
        self.emit(Event::ContributorsSet {
            objective: id.clone(),
            legends,
        })?;
        if completed {
            self.owe_rewards(id)
        } else {
            Ok(())
        }
    }

    pub(super) fn reopen(&mut self, id: &Id, progress: Option<i32>, reason: Text) -> Result<()> {
        let objective = self.state.objective(id)?;
        if objective.status.is_open() {
            return Err(Error::not_allowed(format!(
                "“{}” has not ended.",
                objective.brief.title
            )));
        }
        let short_of_full = objective.brief.terms.segments - 1;
        let progress = match progress {
            Some(progress) => check::number("Progress on reopening", progress, 0, short_of_full)?,
            None => objective.progress.min(short_of_full),
        };
        self.resume(id, progress, reason)
    }

    /// Makes an objective active again, and cancels what it still owed.
    pub(super) fn resume(&mut self, id: &Id, progress: u8, reason: Text) -> Result<()> {
        let objective = self.state.objective(id)?;
        let (segments, had_ended) = (objective.brief.terms.segments, objective.ended.is_some());
        self.cancel(|debt| debt.objective() == Some(id))?;
        self.withdraw_step_offer(id)?;
        self.emit(Event::Reopened {
            objective: id.clone(),
            progress,
            segments,
            had_ended,
            reason,
        })
    }

    pub(super) fn accept_offer(&mut self, id: &Id) -> Result<()> {
        let Offer::Step { step, parent, by } = self.offer(id)?.clone() else {
            return Err(Error::not_allowed(
                "That offer is taken up with add_condition or hand_over.",
            ));
        };
        self.emit(Event::OfferClosed { offer: id.clone() })?;
        self.progress(
            &parent,
            by.into(),
            Some(Target::Objective(step)),
            Text::default(),
        )
    }

    pub(super) fn dismiss_offer(&mut self, offer: Id) -> Result<()> {
        self.offer(&offer)?;
        self.emit(Event::OfferClosed { offer })
    }

    pub(super) fn withdraw_step_offer(&mut self, id: &Id) -> Result<()> {
        self.withdraw(|offer| matches!(offer, Offer::Step { step, .. } if step == id))
    }

    pub(super) fn withdraw(&mut self, which: impl Fn(&Offer) -> bool) -> Result<()> {
        let offers: Vec<Id> = self
            .state
            .offers
            .iter()
            .filter(|(_, offer)| which(offer))
            .map(|(id, _)| id.clone())
            .collect();
        offers
            .into_iter()
            .try_for_each(|offer| self.emit(Event::OfferClosed { offer }))
    }

    fn offer(&self, id: &Id) -> Result<&Offer> {
        self.state
            .offers
            .get(id)
            .ok_or_else(|| Error::not_found("offer", id))
    }
}
