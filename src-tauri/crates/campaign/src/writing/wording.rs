//! The words that search has read, kept for the next search. They are no part of the campaign.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// By the sequence of their record, which no other record is ever given.
#[derive(Debug, Default)]
pub(crate) struct Wording(Mutex<Vec<Option<Words>>>);

#[derive(Debug, Clone)]
pub(crate) struct Words {
    pub folded: Box<str>,
    /// The record tells of a title that may have been edited since.
    pub may_change: bool,
}

impl Wording {
    pub fn lock(&self) -> MutexGuard<'_, Vec<Option<Words>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Wording {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
