//! The stored events of objectives.

use std::sync::Arc;

use rules::{Difficulty, Outcome, Terms, Trait};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    kernel::{Id, Target, Text, Visibility},
    record::About,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ObjectiveEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    Drafted {
        objective: Id,
        brief: Arc<Brief>,
    },
    Begun {
        objective: Id,
        brief: Arc<Brief>,
    },
    /// It had begun and ended before it was entered.
    EnteredAsEnded {
        objective: Id,
        brief: Arc<Brief>,
        completed: bool,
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
        #[serde(with = "crate::kernel::twin")]
        #[cfg_attr(test, ts(as = "crate::house_rules::stored::Terms"))]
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
    /// The Activity test that made a Legend a contributor has been corrected.
    CreditTakenBack {
        objective: Id,
        legend: Id,
        passed_over: bool,
    },
    TwistSkipped {
        objective: Id,
    },
    /// Players are told how it stands here, and nothing of it from before.
    ToldFromNowOn {
        objective: Id,
        brief: Arc<Brief>,
        progress: u8,
        ending: Option<Ending>,
    },
    /// Players are told its whole history again.
    HistoryShown {
        objective: Id,
    },
}

/// All that the Monitor states about an objective.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Brief {
    pub title: Text,
    pub difficulty: Difficulty,
    #[serde(with = "crate::kernel::twin")]
    #[cfg_attr(test, ts(as = "crate::house_rules::stored::Terms"))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Change {
    Title(Text),
    Difficulty {
        to: Difficulty,
        #[serde(with = "crate::kernel::twin")]
        #[cfg_attr(test, ts(as = "crate::house_rules::stored::Terms"))]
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
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(export)]
pub struct Shift {
    pub from: u8,
    pub to: u8,
    pub of: u8,
}

/// A d100 test. Without a roll, the Monitor gave the outcome.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Test {
    pub target: Option<u8>,
    pub roll: Option<u8>,
    pub outcome: Outcome,
    pub reason: Text,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Deadline {
    /// Such as "before the fleet lands".
    #[ts(type = "string")]
    pub words: Text,
    pub countdown: Option<Countdown>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Countdown {
    pub by: CountedBy,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum CountedBy {
    Scenes,
    Sessions,
    Hand,
}

/// How an objective ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Ending {
    TrackerFull,
    Success,
    Crit,
    GaveUp,
    Fumble,
    Abandoned,
    Impossible,
    OutOfTime,
    BelowZero,
    /// These two were entered afterwards, so when and how is not known.
    CompletedEarlier,
    FailedEarlier,
}

impl Ending {
    pub fn is_completion(self) -> bool {
        matches!(
            self,
            Self::TrackerFull | Self::Success | Self::Crit | Self::CompletedEarlier
        )
    }

    /// Whether it lies before the journal, and so is no news of any game session.
    pub fn is_earlier(self) -> bool {
        matches!(self, Self::CompletedEarlier | Self::FailedEarlier)
    }
}

impl Event {
    pub fn id(&self) -> &Id {
        let (Self::Drafted { objective, .. }
        | Self::Begun { objective, .. }
        | Self::EnteredAsEnded { objective, .. }
        | Self::Changed { objective, .. }
        | Self::Moved { objective, .. }
        | Self::ActivityTested { objective, .. }
        | Self::ProgressTested { objective, .. }
        | Self::ChoiceOpened { objective, .. }
        | Self::DoubledDown { objective, .. }
        | Self::Ended { objective, .. }
        | Self::Twisted { objective, .. }
        | Self::Reopened { objective, .. }
        | Self::CountedDown { objective, .. }
        | Self::ContributorsSet { objective, .. }
        | Self::CreditTakenBack { objective, .. }
        | Self::TwistSkipped { objective }
        | Self::ToldFromNowOn { objective, .. }
        | Self::HistoryShown { objective }) = self;
        objective
    }

    pub fn shift(&self) -> Option<Shift> {
        match self {
            Self::Moved { shift, .. } | Self::ActivityTested { shift, .. } => Some(*shift),
            _ => None,
        }
    }
}

impl About for Event {
    fn objective(&self) -> Option<&Id> {
        Some(self.id())
    }

    fn legend(&self) -> Option<&Id> {
        match self {
            Self::ActivityTested { legend, .. } => Some(legend),
            _ => None,
        }
    }

    fn remark(&self) -> Option<&Text> {
        match self {
            Self::Moved { reason, .. }
            | Self::Ended { reason, .. }
            | Self::Reopened { reason, .. }
            | Self::Twisted { text: reason, .. } => Some(reason),
            Self::ActivityTested { test, .. } => Some(&test.reason),
            _ => None,
        }
    }

    fn is_correctable(&self) -> bool {
        self.shift().is_some_and(|shift| shift.from != shift.to)
            || matches!(self, Self::ProgressTested { .. } | Self::Ended { .. })
    }
}
