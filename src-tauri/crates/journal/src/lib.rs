//! The journal as Markdown, an Obsidian vault and an HTML book.
//!
//! Everything is made from a [`Chronicle`], which holds only what its audience may see, so nothing
//! here decides what is secret.

mod appendix;
mod book;
mod chapters;
mod facts;
mod illustrations;
mod markdown;
mod pictures;
mod reports;
mod scenes;
mod threats;
mod vault;
mod wording;

use campaign::{
    Campaign, Code, Error, Pictures, Result, Target,
    view::{Audience, Chronicle},
};
use jiff::Timestamp;
pub use jiff::tz::TimeZone;
pub use pictures::{pictures, vp_chart};
pub use vault::VaultReport;

/// About how much longer a page is than an entry.
const ENTRIES_TO_A_PAGE: usize = 8;
const PREVIEWED_PICTURES: usize = 12;

/// One edition of the journal, ready to be written out.
pub struct Journal {
    chronicle: Chronicle,
    zone: TimeZone,
    only_session: Option<u32>,
    /// When the campaign's commands were played, by which it knows a vault for its own.
    played: Option<Vec<Timestamp>>,
    pictures: Option<Pictures>,
    /// A preview does not wait for them all.
    most_pictures: usize,
}

impl Journal {
    /// An edition of the whole campaign, or of one game session with how things stood at its end.
    pub fn of(
        campaign: &Campaign,
        audience: &Audience,
        session: Option<u32>,
        zone: TimeZone,
    ) -> Result<Self> {
        let chronicle = match session {
            Some(number) => campaign.chronicle_after(audience, number)?,
            None => campaign.chronicle(audience)?,
        };
        let played = Some(campaign.times_played());
        Self {
            played,
            ..Self::new(chronicle, zone)
        }
        .of_session(session)
    }
    /// Dates are those of `zone`.
    pub fn new(chronicle: Chronicle, zone: TimeZone) -> Self {
        Self {
            chronicle,
            zone,
            only_session: None,
            played: None,
            pictures: None,
            most_pictures: usize::MAX,
        }
    }

    /// With a number, keeps that game session alone, and the objectives, battles and pages that it speaks of.
    pub fn of_session(mut self, number: Option<u32>) -> Result<Self> {
        let Some(number) = number else {
            return Ok(self);
        };
        let sessions = &self.chronicle.sessions;
        if !sessions.iter().any(|session| session.number == number) {
            let message = format!(
                "There is no game session {number}: the campaign has had {}.",
                sessions.last().map_or(0, |it| it.number)
            );
            return Err(Error::new(Code::NotFound, message));
        }
        self.chronicle
            .entries
            .retain(|entry| entry.session == Some(number));
        self.drop_the_untold();
        Ok(Self {
            only_session: Some(number),
            ..self
        })
    }

    /// Keeps only the first entries, for a preview, and says whether there were more.
    pub fn abridge(&mut self, entries: usize) -> bool {
        self.most_pictures = PREVIEWED_PICTURES;
        let longer = self.chronicle.entries.len() > entries;
        if longer {
            self.chronicle.entries.truncate(entries);
            self.drop_the_untold();
        }
        let pages = &mut self.chronicle.pages;
        let more_pages = pages.len() > entries / ENTRIES_TO_A_PAGE;
        pages.truncate(entries / ENTRIES_TO_A_PAGE);
        longer || more_pages
    }

    /// A name for the file that is legal everywhere, without its ending. Editions get different ones.
    pub fn file_name(&self) -> String {
        let session = self
            .only_session
            .map(|number| format!(", game session {number}"))
            .unwrap_or_default();
        format!(
            "{} ({}{session})",
            vault::legal(&self.chronicle.name),
            vault::legal(self.reader())
        )
    }

    fn drop_the_untold(&mut self) {
        let Chronicle {
            entries,
            objectives,
            threats,
            battles,
            ..
        } = &mut self.chronicle;
        let told = chapters::mentioned(entries);
        battles.retain(|it| told.contains(&Target::Battle(it.id.clone())));
        threats.retain(|it| told.contains(&Target::Threat(it.id.clone())));
        objectives.retain(|it| told.contains(&Target::Objective(it.objective.id.clone())));
        let told = told.into_iter().cloned().collect();
        for appendix in appendix::APPENDICES {
            appendix.keep_told(&mut self.chronicle, &told);
        }
    }

    /// The heading over how everything stands.
    fn standings_title(&self) -> String {
        match self.chronicle.stood_after {
            Some(number) => format!("Where things stood after game session {number}"),
            None => "Where things stand today".to_owned(),
        }
    }

    fn reader(&self) -> &str {
        match &self.chronicle.audience {
            Audience::Monitor => "Monitor",
            Audience::Players => "players",
            Audience::Legend(id) => self
                .chronicle
                .legends
                .iter()
                .find(|it| it.id == *id)
                .map_or("One Legend", |it| &it.name),
        }
    }

    /// Such as "The players’ edition: game session 3".
    fn edition(&self) -> String {
        let whose = match &self.chronicle.audience {
            Audience::Monitor => "The Monitor’s edition, with every secret".to_owned(),
            Audience::Players => "The players’ edition".to_owned(),
            Audience::Legend(_) => format!("{}’s edition", self.reader()),
        };
        match self.only_session {
            Some(number) => format!("{whose}: game session {number}"),
            None => whose,
        }
    }
}
