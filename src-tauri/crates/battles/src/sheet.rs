use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Mission, PerSide, Refusal, Side};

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
    /// What the reasons call each side.
    pub(crate) fn names<'a>(
        &'a self,
        mission: &'a Mission,
    ) -> Result<&'a PerSide<String>, Refusal> {
        let names = self.armies.as_ref().unwrap_or(&mission.sides);
        match Side::BOTH
            .into_iter()
            .find(|side| names[*side].trim().is_empty())
        {
            Some(side) => {
                let key = format!("armies.{}", side.key());
                Err(Refusal::new("An army's name cannot be empty.")
                    .naming(&key)
                    .at(key))
            }
            None => Ok(names),
        }
    }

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
