//! Undo and redo are decided in `play.rs`, outside any turn.

use super::Undo;
use crate::{
    kernel::{Error, Result},
    turn::{Decide, Turn},
};

impl Decide for Undo {}

pub fn undo(turn: &mut Turn, _reveal: Option<bool>, _step: Option<u32>) -> Result<()> {
    redo(turn)
}

pub fn redo(_: &mut Turn) -> Result<()> {
    Err(Error::not_allowed("Undo and redo stand alone."))
}
