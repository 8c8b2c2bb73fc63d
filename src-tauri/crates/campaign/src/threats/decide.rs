//! The rules of threats.

mod briefs;
mod offers;
mod progress;

pub(crate) use briefs::{add, edit, hide, reveal};
pub(crate) use offers::accept;
pub(crate) use progress::{advance, avert, correct, move_by, reopen};

use super::{Event, Threat, ThreatStatus, Threats};
use crate::{
    kernel::{Error, Id, Result},
    state::State,
    turn::{Decide, Turn},
};

impl Decide for Threats {
    fn put_into_play(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        let (threat, brief) = (draft.clone(), drafted(turn.state, draft)?.brief.clone());
        Some(turn.emit(Event::ThreatBegun { threat, brief }))
    }

    fn discard_draft(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        drafted(turn.state, draft)?;
        let threat = draft.clone();
        Some(turn.emit(Event::ThreatDiscarded { threat }))
    }

    fn follow_up(turn: &mut Turn) -> Result<()> {
        briefs::forget_discarded_objective(turn)?;
        offers::follow_up(turn)
    }
}

fn drafted<'a>(state: &'a State, id: &Id) -> Option<&'a Threat> {
    state.threats.by_id.get(id).filter(|it| it.is_draft())
}

/// A threat that is in play and can still move.
pub fn active<'a>(state: &'a State, id: &Id) -> Result<&'a Threat> {
    let threat = state.threat(id)?;
    let why = match threat.status {
        _ if threat.is_draft() => "is still a draft. Put it into play first",
        ThreatStatus::Happened => "has happened. Reopen it first",
        ThreatStatus::Averted => "has been averted. Reopen it first",
        ThreatStatus::Active => return Ok(threat),
    };
    Err(Error::not_allowed(format!(
        "“{}” {why}.",
        threat.brief.title
    )))
}
