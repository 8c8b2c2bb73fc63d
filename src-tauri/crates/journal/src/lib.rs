//! The journal as Markdown, an Obsidian vault and an HTML book.
//!
//! Everything is made from a [`Chronicle`], which holds only what its audience may see, so nothing
//! here decides what is secret.

mod book;
mod chapters;
mod facts;
mod markdown;
mod pictures;
mod vault;
mod wording;

use campaign::{
    Code, Error, Result,
    view::{Audience, Chronicle},
};
pub use jiff::tz::TimeZone;
pub use pictures::pictures;
pub use vault::{VaultReport, file_name};

/// One edition of the journal, ready to be written out.
pub struct Journal {
    chronicle: Chronicle,
    zone: TimeZone,
    only_session: Option<u32>,
}

impl Journal {
    /// Dates are those of `zone`.
    pub fn new(chronicle: Chronicle, zone: TimeZone) -> Self {
        Self {
            chronicle,
            zone,
            only_session: None,
        }
    }

    /// With a number, keeps that game session alone, and the objectives that it speaks of.
    pub fn of_session(mut self, number: Option<u32>) -> Result<Self> {
        let Some(number) = number else {
            return Ok(self);
        };
        let Chronicle {
            sessions,
            entries,
            objectives,
            ..
        } = &mut self.chronicle;
        if !sessions.iter().any(|session| session.number == number) {
            let message = format!(
                "There is no game session {number}: the campaign has had {}.",
                sessions.len()
            );
            return Err(Error::new(Code::NotFound, message));
        }
        entries.retain(|entry| entry.session == Some(number));
        let told = chapters::mentioned(entries);
        objectives
            .retain(|it| told.contains(&campaign::Target::Objective(it.objective.id.clone())));
        Ok(Self {
            only_session: Some(number),
            ..self
        })
    }

    /// Such as "The players’ edition, game session 3".
    fn edition(&self) -> String {
        let whose = match &self.chronicle.audience {
            Audience::Monitor => "The Monitor’s edition, with every secret".to_owned(),
            Audience::Players => "The players’ edition".to_owned(),
            Audience::Legend(id) => {
                let legend = self
                    .chronicle
                    .legends
                    .iter()
                    .find(|legend| legend.id == *id);
                format!(
                    "{}’s edition",
                    legend.map_or("One Legend", |legend| &legend.name)
                )
            }
        };
        match self.only_session {
            Some(number) => format!("{whose}: game session {number}"),
            None => whose,
        }
    }
}
