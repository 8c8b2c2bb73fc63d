//! Mending the past without undoing what came after: editing text, and "Correct this".

use super::{Turn, check, legends::shifted, links, story};
use crate::{
    Error, Id, Result, Visibility,
    event::{Event, Piece, Shift, Stat},
    history::{between, event_at},
    id::{EntryId, Place},
    words::Text,
};

/// Whether an event has an opposite change.
pub(crate) fn correctable(event: &Event) -> bool {
    match event {
        Event::Moved { shift, .. } | Event::ActivityTested { shift, .. } => shift.from != shift.to,
        Event::Rewarded { from, to, .. }
        | Event::StabilityTested { from, to, .. }
        | Event::Adjusted { from, to, .. } => from != to,
        Event::ProgressTested { .. }
        | Event::Ended { .. }
        | Event::ConditionGained { .. }
        | Event::ConditionCleared { .. }
        | Event::PresenceChanged { .. } => true,
        _ => false,
    }
}

impl<'a> Turn<'a> {
    pub(super) fn edit_entry(
        &mut self,
        id: EntryId,
        text: Option<String>,
        visibility: Option<Visibility>,
    ) -> Result<()> {
        let events = self.entry(id)?;
        let (entry, event) = events[0];
        let visibility = visibility.map(|it| check::shown(Some(it))).transpose()?;
        if let Event::SceneStarted { scene, .. } = event {
            let old = self
                .state
                .scenes
                .get(scene)
                .ok_or_else(|| Error::not_found("scene", scene))?;
            let title = story::scene_title(text.as_deref().unwrap_or(&old.title))?;
            return self.emit(Event::SceneEdited {
                scene: scene.clone(),
                title,
                visibility: visibility.unwrap_or(old.visibility),
            });
        }
        if let Some(visibility) = visibility {
            let now = self.state.visibility_of(entry, event);
            if visibility
                != now.ok_or_else(|| {
                    Error::not_allowed("That entry is shown or hidden with what it is about.")
                })?
            {
                self.emit(Event::EntryShown { entry, visibility })?;
            }
        }
        let Some(text) = text else { return Ok(()) };
        match event {
            Event::SessionStarted { number, .. } => self.emit(Event::SessionRetitled {
                number: *number,
                title: story::session_title(&text)?,
            }),
            Event::Noted { writing, .. } => {
                let writing = links::resolve(
                    self.state,
                    &text,
                    self.state.rewriting(entry).unwrap_or(writing),
                )?;
                self.emit(Event::Rewritten { entry, writing })
            }
            _ => {
                // A run of ticks shows its reasons as one text, which then rests on the first tick.
                let remark = Piece::Text(check::remark(Some(text))?);
                self.emit(Event::Rewritten {
                    entry,
                    writing: [remark].into(),
                })?;
                events[1..].iter().try_for_each(|(entry, _)| {
                    self.emit(Event::Rewritten {
                        entry: *entry,
                        writing: [].into(),
                    })
                })
            }
        }
    }

    pub(super) fn correct(&mut self, id: EntryId, reason: Text) -> Result<()> {
        let events = self.entry(id)?;
        if events.iter().any(|(place, _)| {
            self.state
                .amendments
                .get(place)
                .is_some_and(|it| it.corrected)
        }) {
            return Err(Error::not_allowed("That entry has been corrected already."));
        }
        self.emit(Event::Corrected {
            first: id.first,
            last: id.last,
        })?;
        match events[0].1 {
            Event::Moved { objective, .. } | Event::ActivityTested { objective, .. } => {
                let by = events
                    .iter()
                    .filter_map(|(_, event)| event.shift())
                    .map(|it| i32::from(it.from) - i32::from(it.to));
                self.move_back(objective, by.sum(), id.last, reason)?;
            }
            Event::ProgressTested { objective, .. } | Event::Ended { objective, .. } => {
                self.take_back_ending(objective, id.first, reason)?
            }
            Event::Rewarded { debt, from, to, .. } => {
                self.adjust_back(&debt.legend, Stat::LegendSkill, *from, *to, reason)?
            }
            Event::StabilityTested { debt, from, to, .. } => {
                self.adjust_back(&debt.legend, Stat::Stability, *from, *to, reason)?
            }
            Event::Adjusted {
                legend,
                stat,
                from,
                to,
                ..
            } => self.adjust_back(legend, *stat, *from, *to, reason)?,
            Event::ConditionGained { legend, condition } => {
                self.clear_condition(legend.clone(), condition)?
            }
            Event::ConditionCleared { legend, condition } => {
                self.add_condition(legend.clone(), condition)?
            }
            Event::PresenceChanged { legend, from, .. } => self.set_presence(legend, *from)?,
            _ => {
                return Err(Error::not_allowed(
                    "That entry has no opposite change. Edit its text, or the thing that it is about.",
                ));
            }
        }
        if self.events.len() == 1 {
            return Err(Error::not_allowed(
                "There is nothing left of that entry to take back.",
            ));
        }
        Ok(())
    }

    fn move_back(&mut self, id: &Id, by: i32, moved: Place, reason: Text) -> Result<()> {
        let objective = self.state.objective(id)?;
        let segments = objective.brief.terms.segments;
        if objective.ended.is_some_and(|(ended, _)| ended.0 == moved.0) {
            let progress = shifted(objective.progress, by, segments).min(segments - 1);
            return self.resume(id, progress, reason);
        }
        // Mending a mistake stops at zero; it never fails a timely objective.
        match by.max(-i32::from(objective.progress)) {
            0 => Ok(()),
            by => self.progress(id, by, None, reason),
        }
    }

    fn take_back_ending(&mut self, id: &Id, place: Place, reason: Text) -> Result<()> {
        let objective = self.state.objective(id)?;
        let later = between(self.done, place.0 + 1..=u32::MAX)
            .iter()
            .flat_map(|record| &record.events);
        let mut later = later.filter(|event| event.objective() == Some(id));
        if later.any(|event| matches!(event, Event::Reopened { .. } | Event::DoubledDown { .. })) {
            return Err(Error::not_allowed(format!(
                "“{}” has moved on since then. Edit it instead.",
                objective.brief.title
            )));
        }
        self.resume(
            id,
            objective.progress.min(objective.brief.terms.segments - 1),
            reason,
        )
    }

    fn adjust_back(
        &mut self,
        legend: &Id,
        stat: Stat,
        was: u8,
        became: u8,
        reason: Text,
    ) -> Result<()> {
        let rules = self.rules();
        let cap = match stat {
            Stat::Stability => rules.stability.maximum,
            Stat::LegendSkill => rules.legends.skill_cap,
        };
        let to = shifted(
            self.state.legend(legend)?.stat(stat),
            i32::from(was) - i32::from(became),
            cap,
        );
        // Public in itself; the journal shows a correction only to those who see what it mends.
        self.adjust(legend, stat, to, reason, Visibility::Public)
    }

    /// The events behind a journal entry: one, or a run of ticks on one objective.
    fn entry(&self, id: EntryId) -> Result<Vec<(Place, &'a Event)>> {
        let missing = || Error::not_found("journal entry", id);
        let (_, first) = event_at(self.done, id.first).ok_or_else(missing)?;
        if id.first == id.last {
            return Ok(vec![(id.first, first)]);
        }
        let ticks = between(self.done, id.first.0..=id.last.0)
            .iter()
            .flat_map(|record| record.placed())
            .filter(|(place, event)| {
                (id.first..=id.last).contains(place)
                    && matches!(event, Event::Moved { .. })
                    && event.objective() == first.objective()
            });
        let ticks: Vec<_> = ticks.collect();
        let ends = ticks
            .first()
            .zip(ticks.last())
            .map(|(first, last)| (first.0, last.0));
        if ends == Some((id.first, id.last)) {
            Ok(ticks)
        } else {
            Err(missing())
        }
    }
}

impl Event {
    fn shift(&self) -> Option<Shift> {
        match self {
            Self::Moved { shift, .. } | Self::ActivityTested { shift, .. } => Some(*shift),
            _ => None,
        }
    }
}
