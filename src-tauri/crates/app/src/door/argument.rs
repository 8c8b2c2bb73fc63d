//! What a request can take.

use std::marker::PhantomData;

use base64::{Engine, prelude::BASE64_STANDARD};
use campaign::{Code, Error, Result};
use jiff::Timestamp;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use ts_rs::TS;

#[cfg(test)]
use super::typescript::Imports;
use crate::{App, Window};

/// The arguments that a window gave.
pub struct Given<'a> {
    pub(super) app: &'a App,
    pub(super) window: Window,
    pub(super) values: Map<String, Value>,
}

pub trait Argument: Sized {
    fn read(value: Value, given: &Given) -> serde_json::Result<Self>;

    #[cfg(test)]
    fn describe(imports: &mut Imports) -> String;
}

/// A `T` to the window and plain JSON to the request, which refuses a half-typed value in its own words.
pub struct Unchecked<T> {
    pub json: Value,
    meant: PhantomData<T>,
}

/// A `Blob` or a `File` to the window.
pub struct Bytes(pub Vec<u8>);

#[derive(Deserialize, TS)]
pub struct Time(#[ts(type = "string")] pub Timestamp);

impl Given<'_> {
    pub fn take<T: Argument>(&mut self, name: &str) -> Result<T> {
        let value = self.values.remove(name).unwrap_or_default();
        T::read(value, self).map_err(|error| {
            Error::new(
                Code::Malformed,
                format!("The {} cannot be read: {error}.", name.replace('_', " ")),
            )
        })
    }
}

impl<T: DeserializeOwned + TS + 'static> Argument for T {
    fn read(value: Value, _: &Given) -> serde_json::Result<Self> {
        serde_json::from_value(value)
    }

    #[cfg(test)]
    fn describe(imports: &mut Imports) -> String {
        imports.name::<T>()
    }
}

impl<T: TS + 'static> Argument for Unchecked<T> {
    fn read(json: Value, _: &Given) -> serde_json::Result<Self> {
        Ok(Self {
            json,
            meant: PhantomData,
        })
    }

    #[cfg(test)]
    fn describe(imports: &mut Imports) -> String {
        imports.name::<T>()
    }
}

impl Argument for Bytes {
    fn read(value: Value, _: &Given) -> serde_json::Result<Self> {
        BASE64_STANDARD
            .decode(serde_json::from_value::<String>(value)?)
            .map(Self)
            .map_err(serde::de::Error::custom)
    }

    #[cfg(test)]
    fn describe(_: &mut Imports) -> String {
        "Blob".into()
    }
}
