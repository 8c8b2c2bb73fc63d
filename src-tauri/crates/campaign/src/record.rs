//! The stored record, and the one event type that every subject's events are part of.
//!
//! Events hold results, so that replay never rolls and a change of rules never rewrites the past.
//! Causes are ids, so that they can be filtered by today's visibility. Every name in a subject's
//! `event.rs` is on someone's disk: add to them, never rename or remove.

mod events;
mod text;

use std::fmt;

use events::Events;
use jiff::Timestamp;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        self, DeserializeSeed, EnumAccess, IntoDeserializer, VariantAccess,
        value::EnumAccessDeserializer,
    },
};
pub(crate) use store::FORMAT;
use strum::VariantNames;
pub(crate) use text::{Piece, Writing};

use crate::{
    kernel::{Error, Id, Position, Result, Target, Text, Visibility},
    players::Signature,
};

/// One command's events, stored atomically and undone as one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub version: u32,
    /// Counts from 1 without a gap.
    pub sequence: u32,
    pub time: Timestamp,
    pub events: Events,
    /// A player's. Without it, the record is the Monitor's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Box<Signature>>,
}

impl Record {
    /// Reads a stored record. Upgrades from older formats belong here.
    pub fn read(json: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let unreadable = |error| Error::damaged(format!("a record cannot be read ({error})"));
        // Checking all its text at once is quicker than checking each string.
        let record = str::from_utf8(json)
            .map_err(de::Error::custom)
            .and_then(serde_json::from_str::<Self>);
        // A newer record may not parse here, and must be told apart from a damaged one.
        let version = match &record {
            Ok(record) => record.version,
            Err(_) => {
                serde_json::from_slice::<Versioned>(json)
                    .map_err(unreadable)?
                    .version
            }
        };
        store::check_format(version)?;
        record.map_err(unreadable)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a record holds only plain values")
    }

    /// Whether it is an undo or a redo.
    pub fn step(&self) -> Option<crate::undo::Event> {
        match &*self.events {
            [AnyEvent::Undo(step)] => Some(step.clone()),
            _ => None,
        }
    }

    pub fn positioned(&self) -> impl DoubleEndedIterator<Item = (Position, &AnyEvent)> {
        let events = self.events.iter().enumerate();
        events.map(|(index, event)| (Position(self.sequence, index as u32), event))
    }
}

/// What the journal, search and corrections ask of any event.
pub(crate) trait About {
    /// The objective that it is shown or hidden with.
    fn objective(&self) -> Option<&Id> {
        None
    }

    /// The thing that it is shown, veiled or hidden with.
    fn shown_with(&self) -> Option<Target> {
        self.objective().cloned().map(Target::Objective)
    }

    fn legend(&self) -> Option<&Id> {
        None
    }

    /// The reason or twist that was typed with it.
    fn remark(&self) -> Option<&Text> {
        None
    }

    /// A note's text, as it was first written.
    fn writing(&self) -> Option<&Writing> {
        None
    }

    /// For an event that is shown or hidden by itself, not with an objective or a scene.
    fn own_visibility(&self) -> Option<Visibility> {
        None
    }

    /// The Legends who see it while its own visibility is personal.
    fn readers(&self) -> &[Id] {
        &[]
    }

    /// A picture that has to be on the disk before it is.
    fn picture(&self) -> Option<&Id> {
        None
    }

    /// Whether it has an opposite change.
    fn is_correctable(&self) -> bool {
        false
    }
}

macro_rules! any_event {
    ($($folder:ident $subject:ident,)*) => {
        /// Stored as the subject's own event, with no word for the subject.
        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(untagged)]
        pub(crate) enum AnyEvent {
            $($subject(crate::$folder::Event),)*
        }

        $(impl From<crate::$folder::Event> for AnyEvent {
            fn from(event: crate::$folder::Event) -> Self {
                Self::$subject(event)
            }
        })*

        impl AnyEvent {
            #[cfg(test)]
            pub const NAMES: &[&[&str]] = &[$(crate::$folder::Event::VARIANTS,)*];

            pub fn about(&self) -> &dyn About {
                match self {
                    $(Self::$subject(event) => event,)*
                }
            }

            fn named<'de, A: VariantAccess<'de>>(name: &str, fields: A) -> Result<Self, A::Error> {
                let event = EnumAccessDeserializer::new(Named { name, fields });
                $(if crate::$folder::Event::VARIANTS.contains(&name) {
                    return Deserialize::deserialize(event).map(Self::$subject);
                })*
                Err(de::Error::custom(format!("unknown event `{name}`")))
            }
        }
    };
}

for_each_subject!(any_event);

/// Goes by the event's name, since serde's `untagged` would copy each event and try every subject.
impl<'de> Deserialize<'de> for AnyEvent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ByName;
        impl<'de> de::Visitor<'de> for ByName {
            type Value = AnyEvent;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an event")
            }

            fn visit_enum<A: EnumAccess<'de>>(self, event: A) -> Result<AnyEvent, A::Error> {
                let (name, fields): (Text, _) = event.variant()?;
                AnyEvent::named(&name, fields)
            }
        }
        deserializer.deserialize_enum("Event", &[], ByName)
    }
}

/// An event whose name has been read, and whose fields have not.
struct Named<'a, A> {
    name: &'a str,
    fields: A,
}

impl<'de, A: VariantAccess<'de>> EnumAccess<'de> for Named<'_, A> {
    type Error = A::Error;
    type Variant = A;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, A), A::Error> {
        Ok((
            seed.deserialize(self.name.into_deserializer())?,
            self.fields,
        ))
    }
}

#[cfg(test)]
mod schema;
