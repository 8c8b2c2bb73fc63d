//! A record's events. Most have one, which then needs no allocation of its own.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{SeqAccess, Visitor},
};

use super::AnyEvent;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Events {
    One([AnyEvent; 1]),
    Several(Box<[AnyEvent]>),
}

impl From<AnyEvent> for Events {
    fn from(event: AnyEvent) -> Self {
        Self::One([event])
    }
}

impl From<Vec<AnyEvent>> for Events {
    fn from(events: Vec<AnyEvent>) -> Self {
        (events.try_into()).map_or_else(|all: Vec<_>| Self::Several(all.into()), Self::One)
    }
}

impl Deref for Events {
    type Target = [AnyEvent];

    fn deref(&self) -> &[AnyEvent] {
        match self {
            Self::One(event) => event,
            Self::Several(events) => events,
        }
    }
}

impl DerefMut for Events {
    fn deref_mut(&mut self) -> &mut [AnyEvent] {
        match self {
            Self::One(event) => event,
            Self::Several(events) => events,
        }
    }
}

impl Serialize for Events {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Events {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct List;
        impl<'de> Visitor<'de> for List {
            type Value = Events;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list of events")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Events, A::Error> {
                let Some(first) = list.next_element::<AnyEvent>()? else {
                    return Ok(Vec::new().into());
                };
                let Some(second) = list.next_element()? else {
                    return Ok(first.into());
                };
                let mut all = vec![first, second];
                while let Some(next) = list.next_element()? {
                    all.push(next);
                }
                Ok(all.into())
            }
        }
        deserializer.deserialize_seq(List)
    }
}
