//! Naming what an undo takes back, and what it would let players see.

use serde::Serialize;
use ts_rs::TS;

use super::{Audience, Sight};
use crate::{
    Campaign, Id, Target, Visibility,
    event::{Event, Record},
    history::event_at,
    state::State,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UndoView {
    /// Completes "Undo …".
    pub label: String,
    /// What players would see again. If there is any, the undo needs `reveal`.
    pub reveals: Vec<String>,
}

impl Campaign {
    pub(super) fn undo_view(&self) -> Option<UndoView> {
        let last = self.history.done.last()?;
        Some(UndoView {
            label: label(last, &self.history.state),
            reveals: self.revealed_by_undoing(last),
        })
    }

    pub(super) fn redo_label(&self) -> Option<String> {
        Some(label(self.history.undone.last()?, &self.history.state))
    }

    pub(crate) fn revealed_by_undoing(&self, last: &Record) -> Vec<String> {
        let state = &self.history.state;
        let objectives = state
            .objectives
            .changed_by(last.sequence)
            .filter(|(_, was, now)| {
                let legends = was.brief.legends.iter().cloned().map(Audience::Legend);
                legends.chain([Audience::Players]).any(|audience| {
                    let sight = Sight::new(state, &audience);
                    sight.sees(was) > sight.sees(now)
                })
            });
        let scenes = state
            .scenes
            .changed_by(last.sequence)
            .filter(|(_, was, now)| was.visibility < now.visibility);
        let mut revealed: Vec<String> = objectives
            .map(|(_, _, now)| format!("“{}”", now.brief.title))
            .collect();
        revealed.extend(scenes.map(|(_, _, now)| format!("the scene “{}”", now.title)));
        revealed.extend(Sight::new(state, &Audience::Players).secrets_before(last.sequence));
        revealed.extend(last.events.iter().filter_map(|event| match event {
            // This is only recorded when it changes the visibility.
            Event::EntryShown {
                visibility: Visibility::Secret,
                ..
            } => Some("a hidden journal entry".to_owned()),
            // Editing is how a slip is taken out of the players' journal.
            Event::Rewritten { entry, .. } => {
                let (record, _) = event_at(&self.history.done, *entry)?;
                let readers = self
                    .teller(self.monitor_sight())
                    .entry_at(record, *entry)?
                    .handles?
                    .visibility;
                (readers != Visibility::Secret)
                    .then(|| "the earlier words of a journal entry".to_owned())
            }
            _ => None,
        }));
        revealed.dedup();
        revealed
    }
}

/// Names a record by its leading event; the others follow from it.
fn label(record: &Record, state: &State) -> String {
    let rolls = record.events.iter().filter(|event| {
        matches!(
            event,
            Event::Rewarded { .. } | Event::StabilityTested { .. }
        )
    });
    if rolls.count() > 1 {
        return "rolling everything owed".to_owned();
    }
    // Ending the last scene or game session comes first in the record that starts the next.
    let closing = record.events.last().filter(|event| {
        matches!(
            event,
            Event::SessionStarted { .. }
                | Event::SessionEnded { .. }
                | Event::SceneStarted { .. }
                | Event::Noted { .. }
                | Event::Wargame(_)
        )
    });
    let minor =
        |event: &&Event| matches!(event, Event::OfferClosed { .. } | Event::Cancelled { .. });
    let leading = closing
        .or_else(|| record.events.iter().find(|event| !minor(event)))
        .or(record.events.first());
    leading
        .map(|event| describe(event, state))
        .unwrap_or_default()
}

fn describe(event: &Event, state: &State) -> String {
    let name = |target: fn(Id) -> Target, id: Option<&Id>| {
        id.and_then(|id| state.name_of(&target(id.clone())))
            .map(ToString::to_string)
            .unwrap_or_default()
    };
    let title = name(Target::Objective, event.objective());
    let legend = name(Target::Legend, event.legend());
    match event {
        Event::Founded(_) | Event::RulesChanged(_) => "the change of house rules".into(),
        Event::Undid | Event::Redid | Event::Proposed(_) | Event::Answered { .. } => {
            "the answer to a proposal".into()
        }
        Event::ActivitySet { name, .. } => format!("the Activity “{name}”"),
        Event::Wargame(event) => event.label(),
        Event::ActivityRemoved { .. } => "removing an Activity".into(),
        Event::LegendJoined { profile, .. } => format!("adding {}", profile.name),
        Event::LegendEdited { .. } | Event::Adjusted { .. } => format!("the change to {legend}"),
        Event::PresenceChanged { to, .. } => format!("marking {legend} {}", to.name()),
        Event::ConditionGained { condition, .. } => format!("giving {legend} “{condition}”"),
        Event::ConditionCleared { condition, .. } => {
            format!("clearing “{condition}” from {legend}")
        }
        Event::Drafted { brief, .. } => format!("drafting “{}”", brief.title),
        Event::Begun { brief, .. } => format!("starting “{}”", brief.title),
        Event::DraftDiscarded { .. } => "discarding a draft".into(),
        Event::Changed { .. } | Event::ContributorsSet { .. } => format!("the change to “{title}”"),
        Event::Moved { shift, .. } if shift.to > shift.from => {
            format!("+{} on “{title}”", shift.to - shift.from)
        }
        Event::Moved { shift, .. } => format!("−{} on “{title}”", (shift.from - shift.to).max(1)),
        Event::ActivityTested { .. } => format!("{legend}’s test for “{title}”"),
        Event::ProgressTested { .. } | Event::ChoiceOpened { .. } => {
            format!("the Progress Test on “{title}”")
        }
        Event::DoubledDown { title, .. } => format!("the Double Down to “{title}”"),
        Event::Ended { .. } => format!("the ending of “{title}”"),
        Event::Twisted { .. } => format!("the twist on “{title}”"),
        Event::Reopened { .. } => format!("reopening “{title}”"),
        Event::CountedDown { .. } => format!("the countdown on “{title}”"),
        Event::Owed(_) => "the call for a Stability Test".into(),
        Event::Waived(_) | Event::Cancelled { .. } => format!("waiving {legend}’s roll"),
        Event::Rewarded { .. } => format!("{legend}’s reward"),
        Event::StabilityTested { .. } => format!("{legend}’s Stability Test"),
        Event::Offered(_) | Event::OfferClosed { .. } => "dismissing an offer".into(),
        Event::SessionStarted { number, .. } => format!("the start of game session {number}"),
        Event::SessionEnded { number, .. } => format!("the end of game session {number}"),
        Event::SceneStarted { title, .. } => format!("the scene “{title}”"),
        Event::SceneEnded { .. } => "the end of the scene".into(),
        Event::NoteDrafted { .. } => "the drafted note".into(),
        Event::Noted { .. } => "the note".into(),
        Event::Rolled { dice, .. } => format!("the roll of {dice}"),
        Event::SessionRetitled { .. }
        | Event::SceneEdited { .. }
        | Event::Rewritten { .. }
        | Event::EntryShown { .. } => "the edit to the journal".into(),
        Event::Corrected { .. } => "the correction".into(),
    }
}
