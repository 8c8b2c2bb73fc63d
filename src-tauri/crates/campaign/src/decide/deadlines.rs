//! Deadlines and their countdowns.

use rules::Trait;

use super::{Turn, check};
use crate::{
    Countdown, CountedBy, Deadline, DeadlineInput, Error, Id, Result,
    event::{Change, Event},
    limits,
    words::Text,
};

impl Turn<'_> {
    pub(super) fn count_down(&mut self, id: &Id) -> Result<()> {
        let countdown = self
            .open(id)?
            .countdown()
            .filter(|countdown| countdown.left > 0);
        let countdown = countdown
            .ok_or_else(|| Error::not_allowed("That objective has no time left to count down."))?;
        self.emit(Event::CountedDown {
            objective: id.clone(),
            to: Countdown {
                left: countdown.left - 1,
                ..countdown
            },
        })
    }

    /// A scene or a game session has ended.
    pub(super) fn pass(&mut self, unit: CountedBy) -> Result<()> {
        let running = self.state.objectives.iter().filter(|(_, objective)| {
            objective.is_open()
                && objective
                    .countdown()
                    .is_some_and(|it| it.by == unit && it.left > 0)
        });
        let running: Vec<Id> = running.map(|(id, _)| id.clone()).collect();
        running.iter().try_for_each(|id| self.count_down(id))
    }

    pub(super) fn extend_deadline(
        &mut self,
        id: &Id,
        by: i32,
        words: Option<String>,
    ) -> Result<()> {
        let Some(Deadline {
            words: old_words,
            countdown: Some(countdown),
        }) = self.open(id)?.brief.deadline.clone()
        else {
            return Err(Error::not_allowed(
                "That objective has no countdown to extend.",
            ));
        };
        let by: u16 = check::number("An extension", by, 1, limits::DEADLINE)?;
        let left = time_left(i32::from(countdown.left) + i32::from(by))?;
        let words = words.map_or(Ok(old_words), |words| deadline_words(&words))?;
        self.change(
            id,
            Change::Deadline(Some(Deadline {
                words,
                countdown: Some(Countdown { left, ..countdown }),
            })),
        )
    }
}

pub(super) fn deadline(input: DeadlineInput, traits: &[Trait]) -> Result<Deadline> {
    if !traits.contains(&Trait::Timely) {
        return Err(Error::invalid("Only a timely objective has a deadline."));
    }
    let words = deadline_words(&input.words.unwrap_or_default())?;
    let countdown = match (input.left, input.by) {
        (Some(left), by) => Some(Countdown {
            by: by.unwrap_or(CountedBy::Hand),
            left: time_left(left)?,
        }),
        (None, Some(_)) => {
            return Err(Error::invalid("Say how many are left before the deadline."));
        }
        (None, None) if words.is_empty() => {
            return Err(Error::invalid("A deadline needs words or a countdown."));
        }
        (None, None) => None,
    };
    Ok(Deadline { words, countdown })
}

fn time_left(left: i32) -> Result<u16> {
    check::number("A countdown", left, 0, limits::DEADLINE)
}

fn deadline_words(words: &str) -> Result<Text> {
    check::line("A deadline", words, limits::TITLE)
}
