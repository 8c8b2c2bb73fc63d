//! Stored twins of the types that other crates own.
//!
//! A twin spells what is on disk, and checks nothing but structure. The working type can then be renamed or
//! made stricter without stranding a campaign. An event's field is stored as its twin by `#[serde(with = "twin")]`.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

pub(crate) trait Twinned {
    type Stored: Serialize + DeserializeOwned;

    fn stored(&self) -> Self::Stored;
    fn working(stored: Self::Stored) -> Self;
}

pub(crate) fn serialize<T: Twinned, S: Serializer>(it: &T, to: S) -> Result<S::Ok, S::Error> {
    it.stored().serialize(to)
}

pub(crate) fn deserialize<'de, T: Twinned, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::Stored::deserialize(from).map(T::working)
}

/// Declares twins, each with the name and the fields or variants of a type in the crate `$of`. A change to that
/// type then fails to compile here. To follow a renamed field, keep its stored name with `#[serde(rename)]`.
macro_rules! twins {
    ($of:ident: $(struct $name:ident { $($(#[$about:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $($(#[$about])* $field: $type),* }

        impl Twinned for $of::$name {
            type Stored = $name;

            fn stored(&self) -> $name {
                $name { $($field: self.$field.stored()),* }
            }

            fn working(stored: $name) -> Self {
                Self { $($field: Twinned::working(stored.$field)),* }
            }
        }
    )*};
    ($of:ident: $(enum $name:ident { $($variant:ident),* })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum $name { $($variant),* }

        impl Twinned for $of::$name {
            type Stored = $name;

            fn stored(&self) -> $name {
                match self { $(Self::$variant => $name::$variant),* }
            }

            fn working(stored: $name) -> Self {
                match stored { $($name::$variant => Self::$variant),* }
            }
        }
    )*};
}
pub(crate) use twins;

macro_rules! stored_as_they_are {
    ($($type:ty),*) => {$(
        impl Twinned for $type {
            type Stored = Self;

            fn stored(&self) -> Self {
                self.to_owned()
            }

            fn working(stored: Self) -> Self {
                stored
            }
        }
    )*};
}

stored_as_they_are!(bool, u8, i8, u32, i32, i64, f64, String);
stored_as_they_are!(serde_json::Value, serde_json::Map<String, serde_json::Value>);

impl<T: Twinned> Twinned for Arc<T> {
    type Stored = T::Stored;

    fn stored(&self) -> Self::Stored {
        T::stored(self)
    }

    fn working(stored: Self::Stored) -> Self {
        Arc::new(T::working(stored))
    }
}

impl<T: Twinned> Twinned for Option<T> {
    type Stored = Option<T::Stored>;

    fn stored(&self) -> Self::Stored {
        self.as_ref().map(T::stored)
    }

    fn working(stored: Self::Stored) -> Self {
        stored.map(T::working)
    }
}

impl<T: Twinned> Twinned for Vec<T> {
    type Stored = Vec<T::Stored>;

    fn stored(&self) -> Self::Stored {
        self.iter().map(T::stored).collect()
    }

    fn working(stored: Self::Stored) -> Self {
        stored.into_iter().map(T::working).collect()
    }
}

impl<T: Twinned> Twinned for IndexMap<String, T> {
    type Stored = IndexMap<String, T::Stored>;

    fn stored(&self) -> Self::Stored {
        self.iter()
            .map(|(key, it)| (key.clone(), it.stored()))
            .collect()
    }

    fn working(stored: Self::Stored) -> Self {
        stored
            .into_iter()
            .map(|(key, it)| (key, T::working(it)))
            .collect()
    }
}
