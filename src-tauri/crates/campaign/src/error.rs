//! Refusals and faults, each with a code to act on and a message to show.

use std::{io, path::Path};

use serde::Serialize;
use ts_rs::TS;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(export, rename = "CampaignError")]
pub struct Error {
    pub code: Code,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "ErrorCode")]
pub enum Code {
    /// The input cannot be read at all.
    Malformed,
    /// A value is empty, out of range or contradicts another.
    Invalid,
    NotFound,
    /// An id or a name is in use.
    Taken,
    ImpossibleRoll,
    /// The rules do not allow this now.
    NotAllowed,
    OverLimit,
    /// An undo would show players something hidden. Send it again with `reveal`.
    WouldReveal,
    /// Another process holds the campaign.
    InUse,
    NewerVersion,
    Damaged,
    /// The disk would not read or write.
    Storage,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
        }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(Code::Invalid, message)
    }

    pub(crate) fn not_allowed(message: impl Into<String>) -> Self {
        Self::new(Code::NotAllowed, message)
    }

    pub(crate) fn over_limit(message: impl Into<String>) -> Self {
        Self::new(Code::OverLimit, message)
    }

    pub(crate) fn damaged(message: impl Into<String>) -> Self {
        Self::new(Code::Damaged, message)
    }

    pub(crate) fn not_found(kind: &str, id: impl std::fmt::Display) -> Self {
        Self::new(
            Code::NotFound,
            format!("There is no {kind} with the id “{id}”."),
        )
    }

    /// A disk fault in plain words. `doing` completes "Could not …", such as "write".
    pub fn disk(doing: &str, path: &Path, error: &io::Error) -> Self {
        store::Error::disk(doing, path, error).into()
    }
}

impl From<rules::DiceError> for Error {
    fn from(error: rules::DiceError) -> Self {
        Self::new(Code::ImpossibleRoll, error.to_string())
    }
}

impl From<rules::RuleSetError> for Error {
    fn from(error: rules::RuleSetError) -> Self {
        Self::invalid(error.to_string())
    }
}
