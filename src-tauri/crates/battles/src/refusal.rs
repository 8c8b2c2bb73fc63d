//! Why a sheet cannot be scored, for whoever wrote it and for whoever is at the table.

use crate::{Side, Source};

/// Why a sheet cannot be scored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .entry.map(|index| format!("Entry {}: ", index + 1)).unwrap_or_default())]
pub struct Refusal {
    /// The index in the log of the entry at fault.
    pub entry: Option<usize>,
    /// For the author of a sheet, with its keys.
    pub cause: String,
    /// For a form, with labels in place of keys.
    pub words: String,
    /// The value at fault, such as `end.a.enemy_losses[0].lost`. In an entry, it is a key of that entry.
    pub field: Option<String>,
}

impl Refusal {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Refusal {
            entry: None,
            words: cause.clone(),
            cause,
            field: None,
        }
    }

    pub(crate) fn at(self, field: impl ToString) -> Self {
        Refusal {
            field: Some(field.to_string()),
            ..self
        }
    }

    /// Adds keys to the sentence that a sheet's author gets.
    pub(crate) fn naming(self, keys: &str) -> Self {
        Refusal {
            cause: format!("{} ({keys}).", self.words.trim_end_matches('.')),
            ..self
        }
    }

    /// Only a sheet or a script can hold an unknown name, so both are told the known ones.
    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let expected = if known.is_empty() {
            "none is expected".into()
        } else {
            format!("use {}", known.join(", "))
        };
        Refusal::new(format!(
            "Unknown {what} \"{}\": {expected}.",
            shortened(name)
        ))
    }
}

/// One value of a sheet, as a refusal names it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Named {
    pub words: String,
    /// The words with the key.
    pub keyed: String,
    pub key: String,
}

impl Named {
    /// `rest` follows the name.
    pub(crate) fn refused(&self, rest: &str) -> Refusal {
        Refusal {
            entry: None,
            cause: format!("{}{rest}", self.keyed),
            words: format!("{}{rest}", self.words),
            field: Some(self.key.clone()),
        }
    }
}

/// A value that was left out, and where it would be given.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Missing {
    pub named: Named,
    /// `None` if no sheet could give it.
    pub source: Option<Source>,
    /// The side that it stands under.
    pub side: Option<Side>,
    pub name: String,
    /// The entry that left it out: its index, its event and its side.
    pub entry: Option<(usize, String, Option<Side>)>,
}

impl Missing {
    pub(crate) fn refusal(&self) -> Refusal {
        self.named.refused(" is missing.")
    }
}

/// Keeps a message readable when it quotes what was typed.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}
