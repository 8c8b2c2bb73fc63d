//! What an undo or a redo would do, and what it would let players see.

use serde::Serialize;
use ts_rs::TS;

use super::words::label;
use crate::{
    Campaign, battles, corrections,
    history::event_at,
    kernel::{Target, Visibility},
    record::{AnyEvent, Record},
    sight::Sight,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UndoView {
    /// Completes "Undo …".
    pub label: String,
    /// What players would see again. If there is any, the undo needs `reveal`.
    pub reveals: Vec<String>,
}

pub(crate) fn undo(campaign: &Campaign) -> Option<UndoView> {
    let last = campaign.history.done.last()?;
    Some(UndoView {
        label: label(&campaign.history.state, last),
        reveals: revealed_by_undoing(campaign, last),
    })
}

pub(crate) fn redo(campaign: &Campaign) -> Option<String> {
    Some(label(
        &campaign.history.state,
        campaign.history.undone.last()?,
    ))
}

pub(crate) fn revealed_by_undoing(campaign: &Campaign, last: &Record) -> Vec<String> {
    let state = &campaign.history.state;
    let things = state
        .versions
        .pushed_by(last.sequence)
        .filter_map(|(target, versions)| {
            let [.., was, now] = versions else {
                return None;
            };
            was.access().gained_over(now.access()).first()?;
            Some(match target {
                Target::Scene(_) | Target::Battle(_) => format!("the scene “{}”", now.name),
                _ => format!("“{}”", now.name),
            })
        });
    let mut revealed: Vec<String> = things.collect();
    revealed.extend(battles::view::secrets_before(
        Sight::of_players(state),
        last.sequence,
    ));
    revealed.extend(last.events.iter().filter_map(|event| match event {
        // This is only recorded when it changes the visibility.
        AnyEvent::Corrections(corrections::Event::EntryShown {
            visibility: Visibility::Secret,
            ..
        }) => Some("a hidden journal entry".to_owned()),
        // Editing is how a slip is taken out of the players' journal.
        AnyEvent::Corrections(corrections::Event::Rewritten { entry, .. }) => {
            let (record, _) = event_at(&campaign.history.done, *entry)?;
            let told = campaign
                .teller(campaign.monitor_sight())
                .entry_at(record, *entry)?;
            (told.handles?.visibility != Visibility::Secret)
                .then(|| "the earlier words of a journal entry".to_owned())
        }
        _ => None,
    }));
    revealed.dedup();
    revealed
}
