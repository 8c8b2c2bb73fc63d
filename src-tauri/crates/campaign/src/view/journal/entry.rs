//! A journal entry, as an audience reads it.

use jiff::Timestamp;
use rules::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Mode, Target, Visibility,
    view::{Prose, Span},
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Entry {
    /// The Monitor's names a place in the log. A player's is made from the time, so that it shows no gaps.
    pub id: String,
    #[ts(type = "string")]
    pub time: Timestamp,
    /// The game session that it falls in.
    pub session: Option<u32>,
    pub kind: EntryKind,
    /// The sentence. For a game session or a scene, its title. Empty for a note.
    pub text: Vec<Span>,
    /// The reason or twist that the Monitor typed, as plain text.
    pub remark: String,
    /// A note, which is sent as safe HTML.
    pub note: Option<Prose>,
    /// Further sentences: a game session's recap, or what it won, lost and left hanging.
    pub lines: Vec<Vec<Span>>,
    /// A scene's.
    pub mode: Option<Mode>,
    pub roll: Option<RollTold>,
    /// The numbers as this entry left them, for charts.
    pub readings: Vec<Reading>,
    /// The pages that it belongs on.
    pub about: Vec<Target>,
    pub corrects: Option<Corrects>,
    pub corrected: bool,
    /// For the Monitor alone.
    pub handles: Option<Handles>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum EntryKind {
    SessionStarted,
    SessionEnded,
    Scene,
    Note,
    Begun,
    Changed,
    Progress,
    ActivityTest,
    ProgressTest,
    DoubledDown,
    Completed,
    Failed,
    Twist,
    Reopened,
    Deadline,
    Reward,
    Stability,
    Legend,
    Roll,
    Rules,
    /// A battle begins, or is called off.
    Battle,
    BattleResult,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct RollTold {
    /// Such as `d6` or `2d6+3`.
    pub dice: String,
    /// `null` when the outcome was given or automatic.
    pub total: Option<i32>,
    pub outcome: Option<Outcome>,
    /// Such as "5 is over 4: Failure".
    pub why: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Reading {
    pub of: Target,
    pub measure: Measure,
    pub value: u8,
    /// A tracker's size.
    pub segments: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Measure {
    Progress,
    Stability,
    LegendSkill,
}

/// The older entry that a correction mends.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Corrects {
    pub id: String,
    #[ts(type = "string")]
    pub time: Timestamp,
    pub text: String,
}

/// What the Monitor can do with an entry.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Handles {
    /// Who else reads it. A veiled objective's hidden entries are `secret`.
    pub visibility: Visibility,
    /// Whether `edit_entry` takes a `visibility`.
    pub can_hide: bool,
    pub can_correct: bool,
    /// The text that `edit_entry` replaces: a note's Markdown, a title, or the remark.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct JournalPage {
    /// Oldest first.
    pub entries: Vec<Entry>,
    /// Whether there are older ones.
    pub older: bool,
}

impl Entry {
    /// A sentence that has not been given its place in the journal yet.
    pub(crate) fn saying(kind: EntryKind, text: Vec<Span>) -> Self {
        Self {
            id: String::new(),
            time: Timestamp::UNIX_EPOCH,
            session: None,
            kind,
            text,
            remark: String::new(),
            note: None,
            lines: Vec::new(),
            mode: None,
            roll: None,
            readings: Vec::new(),
            about: Vec::new(),
            corrects: None,
            corrected: false,
            handles: None,
        }
    }

    pub(crate) fn rolling(self, roll: RollTold) -> Self {
        Self {
            roll: Some(roll),
            ..self
        }
    }

    pub(crate) fn reading(
        mut self,
        of: Target,
        measure: Measure,
        value: u8,
        segments: Option<u8>,
    ) -> Self {
        self.readings.push(Reading {
            of,
            measure,
            value,
            segments,
        });
        self
    }
}
