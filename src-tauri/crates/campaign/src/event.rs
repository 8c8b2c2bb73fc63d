//! The stored types. Every name here is on someone's disk: add to them, never rename or remove.
//!
//! Events hold results, so that replay never rolls and a change of rules never rewrites the past.
//! Causes are ids, so that they can be filtered by today's visibility.

use std::sync::Arc;

use jiff::Timestamp;
use rules::{Difficulty, Losses, Outcome, RuleSet, Terms, Trait};
use serde::{Deserialize, Serialize};

use crate::{
    Code, Countdown, Deadline, Ending, Error, Id, Mode, Presence, Result, Target, Visibility,
    id::Place, words::Text,
};

/// The format of stores and backups that this release writes.
pub(crate) const FORMAT: u32 = 1;

/// One command's events, stored atomically and undone as one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub version: u32,
    /// Counts from 1 without a gap.
    pub sequence: u32,
    pub time: Timestamp,
    pub events: Box<[Event]>,
}

impl Record {
    /// Reads a stored record. Upgrades from older formats belong here.
    pub fn read(json: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let unreadable = |error| Error::damaged(format!("a record cannot be read ({error})"));
        let record = serde_json::from_slice::<Self>(json);
        // A newer record may not parse here, and must be told apart from a damaged one.
        let version = match &record {
            Ok(record) => record.version,
            Err(_) => {
                serde_json::from_slice::<Versioned>(json)
                    .map_err(unreadable)?
                    .version
            }
        };
        check_format(version)?;
        record.map_err(unreadable)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record holds only plain values")
    }

    pub fn placed(&self) -> impl DoubleEndedIterator<Item = (Place, &Event)> {
        let place = |position: usize| Place(self.sequence, position as u32);
        self.events
            .iter()
            .enumerate()
            .map(move |(position, event)| (place(position), event))
    }
}

pub(crate) fn check_format(version: u32) -> Result<()> {
    if version <= FORMAT {
        return Ok(());
    }
    let message = format!(
        "This was saved by a newer Throughline (format {version}; this one reads up to {FORMAT}). \
         Update the app to open it. Nothing was changed."
    );
    Err(Error::new(Code::NewerVersion, message))
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Event {
    /// The first record, which cannot be undone.
    Founded(Arc<RuleSet>),
    Undid,
    Redid,
    /// Stands outside undo, so that a phone can neither end redo nor be undone by accident.
    Proposed(Arc<Request>),
    Answered {
        proposal: Id,
        accepted: bool,
    },
    RulesChanged(Arc<RuleSet>),
    ActivitySet {
        activity: Id,
        name: Text,
        minimum: Option<Difficulty>,
    },
    Wargame(Box<crate::battle::Wargame>),
    ActivityRemoved {
        activity: Id,
    },

    LegendJoined {
        legend: Id,
        profile: Box<Profile>,
        stability: u8,
        legend_skill: u8,
    },
    LegendEdited {
        legend: Id,
        profile: Box<Profile>,
    },
    PresenceChanged {
        legend: Id,
        from: Presence,
        to: Presence,
    },
    Adjusted {
        legend: Id,
        stat: Stat,
        from: u8,
        to: u8,
        reason: Text,
        visibility: Visibility,
    },
    ConditionGained {
        legend: Id,
        condition: Text,
    },
    ConditionCleared {
        legend: Id,
        condition: Text,
    },

    Drafted {
        objective: Id,
        brief: Arc<Brief>,
    },
    Begun {
        objective: Id,
        brief: Arc<Brief>,
    },
    DraftDiscarded {
        draft: Id,
    },
    Changed {
        objective: Id,
        change: Box<Change>,
    },
    Moved {
        objective: Id,
        shift: Shift,
        cause: Option<Target>,
        reason: Text,
    },
    ActivityTested {
        objective: Id,
        legend: Id,
        test: Box<Test>,
        activity: Text,
        shift: Shift,
    },
    ProgressTested {
        objective: Id,
        die: u8,
        roll: u8,
        progress: u8,
        segments: u8,
        outcome: Outcome,
    },
    /// The Legends must choose. After a Fumble the Stability loss is already owed.
    ChoiceOpened {
        objective: Id,
        fumbled: bool,
    },
    DoubledDown {
        objective: Id,
        title: Text,
        difficulty: Difficulty,
        terms: Terms,
        progress: u8,
    },
    Ended {
        objective: Id,
        ending: Ending,
        consequence: Text,
        reason: Text,
    },
    Twisted {
        objective: Id,
        helpful: bool,
        text: Text,
    },
    /// Without `had_ended`, only an open choice was taken back.
    Reopened {
        objective: Id,
        progress: u8,
        segments: u8,
        had_ended: bool,
        reason: Text,
    },
    CountedDown {
        objective: Id,
        to: Countdown,
    },
    ContributorsSet {
        objective: Id,
        legends: Vec<Id>,
    },

    Owed(Arc<Debt>),
    Cancelled {
        owed: Id,
    },
    Waived(Arc<Debt>),
    Rewarded {
        debt: Arc<Debt>,
        roll: u8,
        from: u8,
        to: u8,
    },
    /// Without a test, the Failure was automatic.
    StabilityTested {
        debt: Arc<Debt>,
        test: Option<Box<Test>>,
        loss: u8,
        from: u8,
        to: u8,
        shaken: bool,
    },
    Offered(Box<Offer>),
    OfferClosed {
        offer: Id,
    },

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
        tally: Arc<Tally>,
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
    NoteDrafted {
        note: Id,
        writing: Writing,
        visibility: Visibility,
    },
    Noted {
        writing: Writing,
        visibility: Visibility,
    },
    /// `faces` is empty when real dice were rolled.
    Rolled {
        dice: Text,
        total: i32,
        faces: Text,
        reason: Text,
        visibility: Visibility,
    },
    Rewritten {
        entry: Place,
        writing: Writing,
    },
    EntryShown {
        entry: Place,
        visibility: Visibility,
    },
    /// The rest of this record mends these entries.
    Corrected {
        first: Place,
        last: Place,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub name: Text,
    pub player: Text,
    pub colour: Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    Stability,
    LegendSkill,
}

/// All that the Monitor states about an objective.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Brief {
    pub title: Text,
    pub difficulty: Difficulty,
    pub terms: Terms,
    pub traits: Vec<Trait>,
    pub consequence: Text,
    pub deadline: Option<Deadline>,
    pub legends: Vec<Id>,
    pub parent: Option<Id>,
    pub visibility: Visibility,
    pub private_notes: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Change {
    Title(Text),
    Difficulty {
        to: Difficulty,
        terms: Terms,
        progress: u8,
    },
    Traits(Vec<Trait>),
    Consequence(Text),
    Deadline(Option<Deadline>),
    Legends(Vec<Id>),
    Parent {
        from: Option<Id>,
        to: Option<Id>,
    },
    Visibility(Visibility),
    PrivateNotes(Text),
}

/// A tracker's move: from, to and out of.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shift {
    pub from: u8,
    pub to: u8,
    pub of: u8,
}

/// A d100 test. Without a roll, the Monitor gave the outcome.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Test {
    pub target: Option<u8>,
    pub roll: Option<u8>,
    pub outcome: Outcome,
    pub reason: Text,
}

/// A roll that a Legend is owed, with the dice that applied when it fell due.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Debt {
    pub id: Id,
    pub legend: Id,
    pub source: Source,
    pub due: Due,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Source {
    Objective(Id),
    Called {
        reason: Text,
        visibility: Visibility,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Due {
    Reward {
        die: u8,
    },
    StabilityTest {
        losses: Losses,
        automatic_failure: bool,
    },
}

/// Something that the Monitor is invited to do, and may dismiss.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Offer {
    Step { step: Id, parent: Id, by: i8 },
    Condition { legend: Id, broken: bool },
    HandOver { legend: Id },
}

/// What a game session won, lost and left hanging.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub won: Vec<Id>,
    /// With the consequence that came true.
    pub lost: Vec<(Id, Text)>,
    /// With progress and segments.
    pub hanging: Vec<(Id, u8, u8)>,
}

/// Text in which links are kept by id, so that they survive a rename.
pub(crate) type Writing = Arc<[Piece]>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Piece {
    Text(Text),
    Link(Target),
}

/// A player's proposal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    pub id: Id,
    pub legend: Id,
    pub wish: Wish,
    pub pitch: Text,
    #[serde(default)]
    pub personal: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wish {
    Objective(Text),
    Abandon(Id),
}
