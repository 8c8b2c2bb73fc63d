use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::PerSide;

pub const MAX_SHEET_BYTES: usize = 4 << 20;
pub const MAX_ENTRIES: usize = 20_000;

/// Named values, as a mission's fields describe them: a set-up, one log entry, or the facts at the end.
pub type Facts = serde_json::Map<String, Value>;

/// What happened in one battle. Only its shape is known to be right: scoring checks it against a mission.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a battle sheet")]
pub struct Sheet {
    pub mission: String,
    /// Names for the reasons to use in place of the mission's names for its sides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub armies: Option<PerSide<String>>,
    #[serde(default)]
    pub setup: Facts,
    #[serde(default)]
    pub log: Vec<Facts>,
    /// Present once the last round has been played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<Facts>,
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Sheet, Refusal> {
        if text.len() > MAX_SHEET_BYTES {
            return Err(Refusal::new(format!(
                "A battle sheet can be at most {} MB.",
                MAX_SHEET_BYTES >> 20
            )));
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(Refusal::new(
                "A battle sheet is one JSON object, such as {\"mission\": \"…\", \"log\": []}.",
            ));
        }
        serde_json::from_str(text)
            .map_err(|error| Refusal::new(format!("The sheet cannot be read: {error}.")))
    }
}

/// Why a sheet cannot be scored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .entry.map(|index| format!("Entry {}: ", index + 1)).unwrap_or_default())]
pub struct Refusal {
    /// The index in the log of the entry at fault.
    pub entry: Option<usize>,
    pub cause: String,
}

impl Refusal {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Refusal {
            entry: None,
            cause: cause.into(),
        }
    }

    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let expected = if known.is_empty() {
            "none is expected".into()
        } else {
            format!("use {}", known.join(", "))
        };
        Refusal::new(format!(
            "Unknown {what} \"{}\": {expected}.",
            shortened(name)
        ))
    }
}

/// Keeps a message readable when it quotes what was typed.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}
