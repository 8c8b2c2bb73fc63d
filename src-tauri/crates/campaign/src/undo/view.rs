//! What an undo or a redo would do, and what it would let players see.

use serde::Serialize;
use ts_rs::TS;

use super::words::label;
use crate::{
    Campaign,
    view::showing::{self, Way},
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UndoView {
    /// Completes "Undo …".
    pub label: String,
    /// Names it to `undo`.
    pub step: u32,
    /// The phone that it came from, unless it is the Monitor's own.
    pub by: Option<String>,
    /// What players would see again. If there is any, the undo needs `reveal`.
    pub reveals: Vec<String>,
}

pub(crate) fn undo(campaign: &Campaign) -> Option<UndoView> {
    let last = campaign.history.done.last()?;
    Some(UndoView {
        label: label(&campaign.history.state, last),
        step: last.sequence,
        by: crate::players::view::sender(&campaign.history.state, last),
        reveals: showing::shown_by(campaign, last, Way::Undone)
            .into_iter()
            .map(|it| it.words)
            .collect(),
    })
}

pub(crate) fn redo(campaign: &Campaign) -> Option<String> {
    Some(label(
        &campaign.history.state,
        campaign.history.undone.last()?,
    ))
}
