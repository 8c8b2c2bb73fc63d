//! What the Monitor can ask for, as typed or sent. Nothing here has been checked yet.
//!
//! Each subject lists its commands in its own `command.rs`, with the function that decides each.

use ::battles::{Facts, Side};
use rules::{Difficulty, Outcome, RuleSet};
use serde::{Deserialize, Deserializer, de};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{kernel::check::given, turn::Turn, *};

/// Hands the lists so far to the next subject, which adds its own, and at the end makes one flat
/// [`Command`] of them. A command's fields reach its function in the order that they are listed.
macro_rules! gather {
    ([$next:ident $($rest:ident)*] $($lists:tt)*) => {
        crate::$next::commands! { [$($rest)*] $($lists)* }
    };
    ([] $($folder:ident {$(
        $(#[$about:meta])* $name:ident
        $(($whole:ident: $whole_type:ty))?
        $({ $($(#[$field_about:meta])* $field:ident: $field_type:ty),* })?
        => $decide:path,
    )*})*) => {
        /// `docs/maintainers/command-line.md` explains each one.
        #[derive(Debug, Clone, Deserialize, TS, strum::VariantNames)]
        #[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
        #[strum(serialize_all = "snake_case")]
        #[ts(export, tag = "do", optional_fields)]
        pub enum Command {
            $($(
                $(#[$about])*
                $name $(($whole_type))? $({ $($(#[$field_about])* $field: $field_type),* })?,
            )*)*
        }

        impl Command {
            pub(crate) fn decide(self, turn: &mut Turn) -> Result<()> {
                match self {
                    $($(Self::$name $(($whole))? $({ $($field),* })? => {
                        use crate::$folder::decide;
                        $decide(turn $(, $whole)? $($(, $field)*)?)
                    })*)*
                }
            }
        }
    };
}
pub(crate) use gather;

macro_rules! command {
    ($($folder:ident $subject:ident,)*) => { gather! { [$($folder)*] } };
}

for_each_subject!(command);

impl Command {
    /// Everything that `do` can name.
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    /// Reads one line of JSON.
    pub fn parse(line: impl AsRef<[u8]>) -> Result<Self> {
        let line = line.as_ref();
        if line.len() > limits::LINE_BYTES {
            return Err(Error::over_limit(format!(
                "A command is at most {} MiB.",
                limits::LINE_BYTES >> 20
            )));
        }
        let value = serde_json::from_slice(line).map_err(|error| {
            Error::new(Code::Malformed, format!("This line is not JSON: {error}."))
        })?;
        Self::from_json(value)
    }

    pub fn from_json(mut value: Value) -> Result<Self> {
        let malformed = |message| Error::new(Code::Malformed, message);
        let Some(Value::String(name)) =
            value.as_object_mut().and_then(|fields| fields.remove("do"))
        else {
            return Err(malformed(
                "A command is a JSON object that names its action in \"do\".".into(),
            ));
        };
        // Read as `{name: fields}`, since serde cannot name a bad field behind an inner tag.
        let mut track = serde_path_to_error::Track::new();
        let reader = serde_path_to_error::Deserializer::new(json!({ &name: value }), &mut track);
        Self::deserialize(reader).map_err(|error| match track.path().to_string().as_str() {
            "." => malformed(format!("There is no command “{name}”.")),
            path => {
                let field = path.split_once('.').map(|(_, field)| field);
                let refusal = malformed(rules::misread(path, &error.to_string()));
                field.into_iter().fold(refusal, Error::at)
            }
        })
    }
}

impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
