//! The stored events of game sessions and scenes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    kernel::{Id, Text, Visibility},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StoryEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    SessionStarted {
        number: u32,
        title: Text,
    },
    SessionRetitled {
        number: u32,
        title: Text,
    },
    SessionEnded {
        number: u32,
        /// Format 1 stored this. It is kept for backups, and the summary is told from the events.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tally: Option<Arc<Tally>>,
    },
    SceneStarted {
        scene: Id,
        title: Text,
        mode: Mode,
        visibility: Visibility,
    },
    SceneEdited {
        scene: Id,
        title: Text,
        visibility: Visibility,
    },
    SceneEnded {
        scene: Id,
    },
}

/// What a game session won, lost and left hanging.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub won: Vec<Id>,
    /// With the consequence that came true.
    pub lost: Vec<(Id, Text)>,
    /// With progress and segments.
    pub hanging: Vec<(Id, u8, u8)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Mode {
    #[default]
    Encounter,
    Fieldwork,
    Downtime,
    Battle,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Encounter => "Encounter",
            Self::Fieldwork => "Fieldwork",
            Self::Downtime => "Downtime",
            Self::Battle => "Battle",
        }
    }
}

impl About for Event {}
