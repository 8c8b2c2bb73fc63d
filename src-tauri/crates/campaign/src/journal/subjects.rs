//! What each subject gives the journal, search and the Undo button.

use serde::Serialize;
use ts_rs::TS;

use super::{EntryKind, Measure, Reading, RollTold, Teller};
use crate::{
    kernel::{Position, Target},
    record::{AnyEvent, Record},
    state::{State, Subject},
    story::Mode,
    writing::Span,
};

pub(crate) trait Tell: Subject {
    type Fact;

    /// What the teller's audience may know of an event, if the journal tells of it.
    /// An event that is hidden by its own visibility never comes here.
    fn fact(
        _teller: &Teller,
        _record: &Record,
        _at: Position,
        _event: &Self::Event,
    ) -> Option<Self::Fact> {
        None
    }
}

pub(crate) trait Words: Tell {
    fn say(fact: &Self::Fact) -> Said;

    /// Completes "Undo …".
    fn label(state: &State, event: &Self::Event) -> Label;

    /// The game's words for an event, and the names that it holds, for the Monitor's search.
    fn search_words(_state: &State, _event: &Self::Event, _found: &mut impl FnMut(&[&str])) {}
}

/// The facts of a subject that the journal never tells of.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub enum Untold {}

macro_rules! facts {
    ($($folder:ident $subject:ident,)*) => {
        /// What an entry says, as data. Its sentence is made from this.
        #[derive(Debug, Clone, PartialEq, Serialize, TS)]
        #[serde(rename_all = "snake_case")]
        #[ts(export, rename = "EntryFacts")]
        pub enum Facts {
            $($subject(crate::$folder::Fact),)*
        }

        impl Facts {
            pub(super) fn of(teller: &Teller, record: &Record, at: Position, event: &AnyEvent) -> Option<Self> {
                match event {
                    $(AnyEvent::$subject(event) => {
                        crate::$folder::$subject::fact(teller, record, at, event).map(Self::$subject)
                    })*
                }
            }

            pub(super) fn said(&self) -> Said {
                match self {
                    $(Self::$subject(fact) => crate::$folder::$subject::say(fact),)*
                }
            }
        }

        pub(crate) fn label(state: &State, event: &AnyEvent) -> Label {
            match event {
                $(AnyEvent::$subject(event) => crate::$folder::$subject::label(state, event),)*
            }
        }

        pub(crate) fn search_words(state: &State, event: &AnyEvent, found: &mut impl FnMut(&[&str])) {
            match event {
                $(AnyEvent::$subject(event) => {
                    crate::$folder::$subject::search_words(state, event, found)
                })*
            }
        }
    };
}

for_each_subject!(facts);

impl Facts {
    /// The sentence for these facts. An export leaves some out where they would only repeat.
    pub fn sentence(&self) -> Vec<Span> {
        self.said().text
    }
}

impl Teller<'_> {
    /// An event's words alone, for the Monitor's search.
    pub fn said(&self, record: &Record, at: Position, event: &AnyEvent) -> Option<Said> {
        Some(Facts::of(self, record, at, event)?.said())
    }
}

/// An entry's words, before it is given its place in the journal.
pub(crate) struct Said {
    pub kind: EntryKind,
    pub text: Vec<Span>,
    pub lines: Vec<Vec<Span>>,
    pub mode: Option<Mode>,
    pub roll: Option<RollTold>,
    pub readings: Vec<Reading>,
    /// The pages that it belongs on, beyond those that it links to.
    pub about: Vec<Target>,
}

impl Said {
    pub fn new(kind: EntryKind, text: Vec<Span>) -> Self {
        Self {
            kind,
            text,
            lines: Vec::new(),
            mode: None,
            roll: None,
            readings: Vec::new(),
            about: Vec::new(),
        }
    }

    pub fn rolling(self, roll: RollTold) -> Self {
        Self {
            roll: Some(roll),
            ..self
        }
    }

    /// Adds a number of the thing that `of` links to, as this entry left it.
    pub fn reading(mut self, of: &Span, measure: Measure, value: u8, segments: Option<u8>) -> Self {
        self.readings.extend(of.link.clone().map(|of| Reading {
            of,
            measure,
            value,
            segments,
        }));
        self
    }
}

/// An event's name on the Undo button.
pub(crate) struct Label {
    pub words: String,
    pub weight: Weight,
    /// The name of a record that holds several such events.
    pub if_several: Option<&'static str>,
}

/// A record is named by its first usual event, unless it ends with a closing one.
#[derive(PartialEq)]
pub(crate) enum Weight {
    /// It follows from something else, and names a record only when it stands alone.
    Minor,
    Usual,
    /// What comes before it only clears the way, as the last scene ends before the next starts.
    Closing,
}

impl<T: Into<String>> From<T> for Label {
    fn from(words: T) -> Self {
        Self {
            words: words.into(),
            weight: Weight::Usual,
            if_several: None,
        }
    }
}

impl Label {
    pub fn minor(words: impl Into<String>) -> Self {
        Self {
            weight: Weight::Minor,
            ..words.into().into()
        }
    }

    pub fn closing(words: impl Into<String>) -> Self {
        Self {
            weight: Weight::Closing,
            ..words.into().into()
        }
    }

    pub fn or_if_several(self, words: &'static str) -> Self {
        Self {
            if_several: Some(words),
            ..self
        }
    }
}
