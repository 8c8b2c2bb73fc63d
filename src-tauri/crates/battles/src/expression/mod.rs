//! The conditions, amounts and sentences in a pack. Each is compiled when first used, so that reading a stored
//! mission costs no more than reading its text.

mod language;

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

pub(crate) use language::{Compiled, MAX_LIST, Object, Reference};

type Cache = OnceLock<Result<Arc<Compiled>, String>>;

/// A Rhai expression.
#[derive(Clone, Serialize, TS)]
#[serde(into = "String")]
#[ts(export, export_to = "battles/", type = "string")]
pub struct Expression {
    source: String,
    compiled: Cache,
}

/// A sentence with expressions in `${…}`.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(from = "String", into = "String")]
#[ts(export, export_to = "battles/", type = "string")]
pub struct Template {
    source: String,
    compiled: Cache,
}

impl Expression {
    pub(crate) fn compiled(&self) -> Result<&Compiled, String> {
        compile_once(&self.compiled, || self.source.clone())
    }

    pub(crate) fn constant(&self) -> Option<i64> {
        self.source.parse().ok()
    }
}

impl Template {
    pub(crate) fn compiled(&self) -> Result<&Compiled, String> {
        compile_once(&self.compiled, || {
            format!("`{}`", self.source.replace('`', "``"))
        })
    }

    pub(crate) fn constant(&self) -> Option<&str> {
        (!self.source.contains("${")).then_some(&self.source)
    }
}

fn compile_once(cache: &Cache, source: impl FnOnce() -> String) -> Result<&Compiled, String> {
    cache
        .get_or_init(|| Compiled::new(&source()).map(Arc::new))
        .as_deref()
        .map_err(Clone::clone)
}

macro_rules! known_by_source {
    ($($name:ident),*) => {$(
        impl From<String> for $name {
            fn from(source: String) -> Self {
                $name { source, compiled: Cache::new() }
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> String {
                value.source
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.source == other.source
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.source.fmt(f)
            }
        }
    )*};
}

known_by_source!(Expression, Template);

/// A pack may write `vp = 5` for `vp = "5"`.
impl<'de> Deserialize<'de> for Expression {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(source) => Ok(source.into()),
            plain if plain.is_number() || plain.is_boolean() => Ok(plain.to_string().into()),
            _ => Err(de::Error::custom(
                "expected an expression in quotes, a number, true or false",
            )),
        }
    }
}
