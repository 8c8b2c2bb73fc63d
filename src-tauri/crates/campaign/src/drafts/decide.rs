//! Finds the subject whose draft it is.

use super::Drafts;
use crate::{
    kernel::{Error, Id, Result},
    turn::{Decide, Turn},
};

impl Decide for Drafts {}

macro_rules! by_subject {
    ($($folder:ident $subject:ident,)*) => {
        pub fn put_into_play(turn: &mut Turn, draft: Id) -> Result<()> {
            None$(.or_else(|| crate::$folder::$subject::put_into_play(turn, &draft)))*
                .unwrap_or_else(|| Err(Error::not_found("draft", draft)))
        }

        pub fn discard_draft(turn: &mut Turn, draft: Id) -> Result<()> {
            None$(.or_else(|| crate::$folder::$subject::discard_draft(turn, &draft)))*
                .unwrap_or_else(|| Err(Error::not_found("draft", draft)))
        }
    };
}

for_each_subject!(by_subject);
