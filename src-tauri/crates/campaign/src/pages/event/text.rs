//! A page's text, which opening the campaign does not wait for. A campaign may have thousands.

use std::{
    fmt,
    ops::{Deref, Range},
    sync::{Arc, LazyLock, Weak},
    thread,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use store::LongText;

use crate::record::Writing;

/// Anything shorter is parsed as quickly as it is fetched.
const LONG_BYTES: usize = 1024;

type Parse = Box<dyn FnOnce() -> Writing + Send>;

#[derive(Clone)]
pub(crate) enum PageText {
    Parsed(Writing),
    Stored(Arc<LazyLock<Writing, Parse>>),
    /// The store keeps it apart from its record, and has yet to hand it over.
    Awaited,
}

impl PageText {
    /// Parses these on a thread of its own, so that the first search need not.
    pub fn parse_aside<'a>(texts: impl Iterator<Item = &'a Self>) {
        let stored = texts.filter_map(|text| match text {
            Self::Stored(writing) => Some(Arc::downgrade(writing)),
            _ => None,
        });
        let stored: Vec<_> = stored.collect();
        if !stored.is_empty() {
            thread::spawn(move || {
                for writing in stored.iter().filter_map(Weak::upgrade) {
                    LazyLock::force(&writing);
                }
            });
        }
    }

    /// Where the long ones lie in a record's JSON.
    pub fn long_in(json: &[u8]) -> Vec<Range<usize>> {
        #[derive(Deserialize)]
        struct Record<'a> {
            #[serde(borrow)]
            events: Vec<Event<'a>>,
        }
        #[derive(Deserialize)]
        struct Event<'a> {
            #[serde(borrow, alias = "page_annotated")]
            page_written: Option<Fields<'a>>,
        }
        #[derive(Deserialize)]
        struct Fields<'a> {
            #[serde(borrow, alias = "private_notes")]
            text: &'a RawValue,
        }
        let record = (json.len() > LONG_BYTES).then(|| serde_json::from_slice(json).ok());
        let events = record
            .flatten()
            .into_iter()
            .flat_map(|it: Record| it.events);
        let texts = events.filter_map(|it| Some(it.page_written?.text.get()));
        let long = texts.filter(|text| text.len() > LONG_BYTES).map(|text| {
            let start = text.as_ptr().addr() - json.as_ptr().addr();
            start..start + text.len()
        });
        long.collect()
    }
}

impl From<LongText> for PageText {
    /// It was parsed before it was stored, and the store has checked that it is unchanged.
    fn from(json: LongText) -> Self {
        let parse = move || serde_json::from_slice(&json).unwrap_or_default();
        Self::Stored(Arc::new(LazyLock::new(Box::new(parse))))
    }
}

impl From<Writing> for PageText {
    fn from(writing: Writing) -> Self {
        Self::Parsed(writing)
    }
}

impl Default for PageText {
    fn default() -> Self {
        Writing::default().into()
    }
}

impl Deref for PageText {
    type Target = Writing;

    fn deref(&self) -> &Writing {
        static EMPTY: LazyLock<Writing> = LazyLock::new(Writing::default);
        match self {
            Self::Parsed(writing) => writing,
            Self::Stored(writing) => writing,
            Self::Awaited => &EMPTY,
        }
    }
}

impl PartialEq for PageText {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for PageText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl Serialize for PageText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PageText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Awaited, Self::Parsed))
    }
}
