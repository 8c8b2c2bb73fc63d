//! What a player can send, and the commands that allow and answer it.

use battles::{Facts, Side};
use rules::in_plain_words;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::Choice;
use crate::{
    battles::Totals,
    kernel::{Code, Error, Id, Result, check::given, limits},
};

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* players {
        /// Grants a request to abandon. A proposed objective is accepted by `add_objective`.
        AcceptProposal { proposal: Id } => decide::accept,
        DeclineProposal { proposal: Id } => decide::decline,
        /// What is left out stays as it is.
        AllowPlayers { rolls: Option<bool>, notes: Option<bool>, scoring: Option<bool> }
            => decide::allow,
        /// Plays a player's Activity test as they rolled it.
        AcceptTest { test: Id } => decide::accept_test,
        DeclineTest { test: Id } => decide::decline_test,
    }}};
}
pub(crate) use commands;

/// What a player asks the Monitor for.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export, optional_fields)]
pub enum Proposal {
    /// With `personal`, the player asks that the others do not see it.
    Objective {
        title: String,
        pitch: Option<String>,
        personal: Option<bool>,
    },
    Abandon {
        objective: Id,
        pitch: Option<String>,
    },
}

/// What a phone does. The app rolls what is left out.
///
/// On a battle, `seen` is that of the score that the player was looking at.
#[derive(Debug, Clone, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[ts(export, rename = "PlayerAction", optional_fields)]
pub enum Action {
    Owed {
        owed: Id,
        roll: Option<i32>,
        loss: Option<i32>,
    },
    Roll {
        dice: String,
        total: Option<i32>,
        reason: Option<String>,
    },
    ActivityTest {
        objective: Id,
        target: i32,
        roll: Option<i32>,
    },
    Choice {
        objective: Id,
        choice: Choice,
    },
    Note {
        text: String,
        personal: Option<bool>,
    },
    /// `entry` is the note's id in the player's journal.
    EditNote {
        entry: String,
        text: String,
        personal: Option<bool>,
    },
    Log {
        entry: Facts,
        seen: Option<String>,
    },
    Correct {
        entry: Id,
        to: Facts,
        seen: Option<String>,
    },
    Remove {
        entry: Id,
        seen: Option<String>,
    },
    Round {
        round: Option<i32>,
        seen: Option<String>,
    },
    End {
        facts: Option<Facts>,
        seen: Option<String>,
    },
    Fact {
        side: Option<Side>,
        name: String,
        #[serde(default, deserialize_with = "given")]
        value: Option<Value>,
        also: Option<Facts>,
        seen: Option<String>,
    },
    Totals {
        totals: Totals,
        seen: Option<String>,
    },
    Resume {
        seen: Option<String>,
    },
}

impl Action {
    /// Everything that `kind` can name.
    pub const KINDS: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

/// An action with the key that its phone chose, by which it counts only once.
#[derive(Debug, Clone)]
pub struct KeyedAction {
    pub(crate) key: String,
    pub(crate) action: Action,
}

impl KeyedAction {
    pub fn from_json(mut json: Value) -> Result<Self> {
        let key = json.as_object_mut().and_then(|fields| fields.remove("key"));
        let key = match key {
            Some(Value::String(key)) if (1..=limits::KEY).contains(&key.chars().count()) => key,
            _ => {
                let message = format!(
                    "An action is a JSON object with a \"key\" of 1 to {} characters.",
                    limits::KEY
                );
                return Err(Error::new(Code::Malformed, message).at("key"));
            }
        };
        let action = Action::deserialize(json).map_err(|error| {
            let cause = in_plain_words(error.to_string().trim_end_matches('.'));
            Error::new(
                Code::Malformed,
                format!("That action cannot be read: {cause}."),
            )
        })?;
        Ok(Self { key, action })
    }
}
