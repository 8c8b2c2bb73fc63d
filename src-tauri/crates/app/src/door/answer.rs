//! What a request can answer with.

use campaign::{Code, Error, Result};
use serde::Serialize;
use ts_rs::TS;

#[cfg(test)]
use super::typescript::Imports;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Json(String),
    File(File),
}

/// An answer that the window loads from an address, as it does a picture: `addressOf(name, arguments)`.
#[derive(Debug, PartialEq)]
pub struct File {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

pub trait Reply {
    const IS_FILE: bool = false;

    fn into_answer(self) -> Result<Answer>;

    #[cfg(test)]
    fn describe(imports: &mut Imports) -> String;
}

impl<T: Serialize + TS + 'static> Reply for T {
    fn into_answer(self) -> Result<Answer> {
        // A path that is not Unicode is the one thing that cannot be written.
        serde_json::to_string(&self)
            .map(Answer::Json)
            .map_err(|error| Error::new(Code::Invalid, format!("That cannot be shown: {error}.")))
    }

    #[cfg(test)]
    fn describe(imports: &mut Imports) -> String {
        match imports.name::<T>() {
            nothing if nothing == "null" => "void".into(),
            name => name,
        }
    }
}

impl Reply for File {
    const IS_FILE: bool = true;

    fn into_answer(self) -> Result<Answer> {
        Ok(Answer::File(self))
    }

    #[cfg(test)]
    fn describe(_: &mut Imports) -> String {
        "Blob".into()
    }
}

impl From<Answer> for File {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::File(file) => file,
            Answer::Json(json) => Self {
                media_type: "application/json".into(),
                bytes: json.into_bytes(),
            },
        }
    }
}
