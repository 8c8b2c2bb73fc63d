//! The rules of battles in a campaign.

mod fight;
mod library;
mod result;
mod set_up;

pub(crate) use fight::*;
pub(crate) use library::*;
pub(crate) use result::*;
pub(crate) use set_up::*;

use super::Battles;
use crate::{
    kernel::{Error, Id, Result},
    turn::{Decide, Turn},
};

impl Decide for Battles {
    fn put_into_play(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        turn.state.battles.by_id.get(draft)?;
        Some(begin_drafted_battle(turn, draft.clone()))
    }

    fn discard_draft(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        turn.state.battles.by_id.get(draft)?;
        Some(discard_drafted_battle(turn, draft.clone()))
    }
}

impl From<battles::Refusal> for Error {
    fn from(refusal: battles::Refusal) -> Self {
        Self::invalid(refusal.to_string())
    }
}

impl From<battles::PackError> for Error {
    fn from(error: battles::PackError) -> Self {
        Self::invalid(error.to_string())
    }
}
