//! Rewards and Stability Tests, from falling due to being rolled or waived.

use std::sync::Arc;

use rules::{Losses, Outcome};

use super::{Turn, check, legends::shifted};
use crate::{
    Error, Id, RealDice, Result, Visibility,
    event::{Debt, Due, Event, Source},
    words::Text,
};

impl Turn<'_> {
    pub(super) fn owe(&mut self, legend: Id, source: Source, due: Due) -> Result<()> {
        if self.state.legend(&legend)?.presence.is_gone() {
            return Ok(());
        }
        let id = Id::random(self.rng);
        self.emit(Event::Owed(Arc::new(Debt {
            id,
            legend,
            source,
            due,
        })))
    }

    pub(super) fn cancel(&mut self, which: impl Fn(&Debt) -> bool) -> Result<()> {
        let debts: Vec<Id> = self
            .state
            .owed
            .values()
            .filter(|debt| which(debt))
            .map(|debt| debt.id.clone())
            .collect();
        debts
            .into_iter()
            .try_for_each(|owed| self.emit(Event::Cancelled { owed }))
    }

    pub(super) fn call_stability_test(
        &mut self,
        legends: Vec<Id>,
        losses: Losses,
        reason: Text,
        visibility: Visibility,
    ) -> Result<()> {
        if legends.is_empty() {
            return Err(Error::invalid(
                "Choose at least one Legend for the Stability Test.",
            ));
        }
        for legend in check::legends(self.state, legends)? {
            let due = Due::StabilityTest {
                losses: losses.clone(),
                automatic_failure: false,
            };
            self.owe(
                legend,
                Source::Called {
                    reason: reason.clone(),
                    visibility,
                },
                due,
            )?;
        }
        Ok(())
    }

    pub(super) fn reward(&mut self, objective: &Id, legend: &Id, roll: Option<i32>) -> Result<()> {
        let title = &self.state.objective(objective)?.brief.title;
        let name = &self.state.legend(legend)?.profile.name;
        let debt = self.owed_reward(objective, legend);
        let (debt, die) = debt.ok_or_else(|| {
            Error::not_allowed(format!("{name} is owed no reward for “{title}”."))
        })?;
        self.pay_reward(debt, die, roll)
    }

    pub(super) fn owed_reward(&self, objective: &Id, legend: &Id) -> Option<(Arc<Debt>, u8)> {
        self.debts(Some(objective), legend)
            .find_map(|debt| match debt.due {
                Due::Reward { die } => Some((debt.clone(), die)),
                Due::StabilityTest { .. } => None,
            })
    }

    fn pay_reward(&mut self, debt: Arc<Debt>, die: u8, roll: Option<i32>) -> Result<()> {
        let from = self.present(&debt.legend)?.legend_skill;
        let roll = self.die(die, roll)?;
        let to = shifted(from, roll.into(), self.rules().legends.skill_cap);
        self.emit(Event::Rewarded {
            debt,
            roll,
            from,
            to,
        })
    }

    pub(super) fn owed_test(
        &self,
        objective: Option<&Id>,
        legend: &Id,
        owed: Option<&Id>,
    ) -> Result<Arc<Debt>> {
        objective.map(|id| self.state.objective(id)).transpose()?;
        let name = &self.state.legend(legend)?.profile.name;
        let debt = match owed {
            Some(id) => self
                .state
                .owed
                .get(id)
                .filter(|debt| debt.legend == *legend),
            None => self
                .debts(objective, legend)
                .find(|debt| matches!(debt.due, Due::StabilityTest { .. })),
        };
        debt.cloned()
            .ok_or_else(|| Error::not_allowed(format!("{name} is owed no such Stability Test.")))
    }

    pub(super) fn stability_test(
        &mut self,
        debt: Arc<Debt>,
        roll: Option<i32>,
        outcome: Option<Outcome>,
        loss: Option<i32>,
    ) -> Result<()> {
        let Due::StabilityTest {
            losses,
            automatic_failure,
        } = &debt.due
        else {
            return Err(Error::not_allowed(
                "That is a reward, not a Stability Test.",
            ));
        };
        let from = self.present(&debt.legend)?.stability;
        let test = match automatic_failure {
            true if roll.is_some() || outcome.is_some() => {
                return Err(Error::not_allowed(
                    "After a Fumble the Stability Test is an automatic Failure. Roll only the loss.",
                ));
            }
            true => None,
            false => Some(Box::new(self.d100(
                Some(from.into()),
                roll,
                outcome,
                Text::default(),
            )?)),
        };
        let outcome = test.as_ref().map_or(Outcome::Failure, |test| test.outcome);
        let loss = match (losses.dice(outcome), loss) {
            (Some(dice), Some(total)) => dice.check_total(total)? as u8,
            (Some(dice), None) => dice.roll(self.rng)?.total as u8,
            (None, _) => losses.worst(outcome),
        };
        let (legend, to) = (debt.legend.clone(), from.saturating_sub(loss));
        self.played.outcome = Some(outcome);
        self.emit(Event::StabilityTested {
            debt,
            test,
            loss,
            from,
            to,
            shaken: self.is_shaken(from, to),
        })?;
        self.invite_condition(&legend, from, to)
    }

    pub(super) fn waive(
        &mut self,
        owed: Option<Id>,
        legend: Option<Id>,
        objective: Option<Id>,
    ) -> Result<()> {
        let debt = match (&owed, &legend) {
            (Some(id), _) => self.state.owed.get(id),
            (None, Some(legend)) => self.debts(objective.as_ref(), legend).next(),
            (None, None) => {
                return Err(Error::invalid(
                    "Name what to waive, with `owed` or with `legend`.",
                ));
            }
        };
        let debt = debt
            .cloned()
            .ok_or_else(|| Error::not_allowed("Nothing of that kind is owed."))?;
        self.emit(Event::Waived(debt))
    }

    pub(super) fn roll_owed(
        &mut self,
        objective: Option<Id>,
        mut shown: Vec<RealDice>,
    ) -> Result<()> {
        objective
            .as_ref()
            .map(|id| self.state.objective(id))
            .transpose()?;
        let debts: Vec<_> = self
            .state
            .owed
            .values()
            .filter(|debt| self.present(&debt.legend).is_ok())
            .filter(|debt| objective.is_none() || debt.objective() == objective.as_ref())
            .cloned()
            .collect();
        if debts.is_empty() {
            return Err(Error::not_allowed(
                "Nothing is owed to the Legends who are present.",
            ));
        }
        for debt in debts {
            let real = shown.iter().position(|dice| dice.owed == debt.id);
            let real = real.map(|at| shown.swap_remove(at));
            let (roll, loss) = real.map_or((None, None), |dice| (dice.roll, dice.loss));
            let name = self.state.legend(&debt.legend)?.profile.name.clone();
            match debt.due {
                Due::Reward { die } => self.pay_reward(debt, die, roll),
                Due::StabilityTest { .. } => self.stability_test(debt, roll, None, loss),
            }
            .map_err(|error| Error::new(error.code, format!("{name}: {}", error.message)))?;
        }
        if let Some(RealDice { owed, .. }) = shown.first() {
            return Err(Error::invalid(format!(
                "“{owed}” is given twice, or is not owed to a Legend who is present."
            )));
        }
        self.played.outcome = None;
        Ok(())
    }

    fn debts<'a>(
        &'a self,
        objective: Option<&'a Id>,
        legend: &'a Id,
    ) -> impl Iterator<Item = &'a Arc<Debt>> {
        self.state
            .owed
            .values()
            .filter(move |debt| debt.legend == *legend && debt.objective() == objective)
    }
}
