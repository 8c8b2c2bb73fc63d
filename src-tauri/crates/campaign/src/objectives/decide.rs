//! The rules of objectives.

mod briefs;
mod deadlines;
mod endings;
mod progress;
mod visibility;

pub(crate) use briefs::{add, change, edit};
pub(crate) use deadlines::{count_down, extend_deadline, pass};
pub(crate) use endings::{
    abandon, end, give_up, make_impossible, miss_deadline, reopen, resume, set_contributors,
};
pub(crate) use progress::{
    activity_test, d100, double_down, move_by, progress, progress_test, skip_twist, test_activity,
    twist,
};
use rules::Status;
pub(crate) use visibility::{hide, reveal};

use super::{Objective, Objectives};
use crate::{
    kernel::{Error, Id, Result},
    state::State,
    turn::{Decide, Turn},
};

impl Decide for Objectives {
    fn put_into_play(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        let brief = drafted(turn.state, draft)?.brief.clone();
        Some(briefs::begin_draft(turn, draft, &brief))
    }

    fn discard_draft(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        let above = drafted(turn.state, draft)?.brief.parent.clone();
        Some(briefs::discard_draft(turn, draft, above))
    }
}

fn drafted<'a>(state: &'a State, id: &Id) -> Option<&'a Objective> {
    state.objectives.get(id).filter(|it| it.is_draft())
}

/// An objective that is in play and has not ended.
pub fn open<'a>(state: &'a State, id: &Id) -> Result<&'a Objective> {
    let objective = state.objective(id)?;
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
pub fn active<'a>(state: &'a State, id: &Id) -> Result<&'a Objective> {
    let objective = open(state, id)?;
    if objective.is_active() {
        return Ok(objective);
    }
    Err(Error::not_allowed(format!(
        "“{}” awaits a choice: Double Down or Give Up.",
        objective.brief.title
    )))
}

pub fn deciding<'a>(state: &'a State, id: &Id, choice: &str) -> Result<&'a Objective> {
    let objective = state.objective(id)?;
    if objective.status == Status::Deciding {
        return Ok(objective);
    }
    Err(Error::not_allowed(format!(
        "{choice} follows a Failure on the Progress Test, and “{}” awaits no such choice.",
        objective.brief.title
    )))
}
