//! What each note would become, for the Monitor to look over and change.

use std::collections::HashSet;

use campaign::{PageKind, view::Holdings};
use jiff::civil::Date;
use prose::name_key;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Folder, Skipped, exported, guess, known::known, note::Note, numbering, sessions::Evening,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Becomes {
    Person,
    Place,
    Faction,
    Thing,
    Lore,
    Session,
    /// It is left out.
    Nothing,
}

impl Becomes {
    pub fn page(self) -> Option<PageKind> {
        match self {
            Self::Person => Some(PageKind::Person),
            Self::Place => Some(PageKind::Place),
            Self::Faction => Some(PageKind::Faction),
            Self::Thing => Some(PageKind::Thing),
            Self::Lore => Some(PageKind::Lore),
            Self::Session | Self::Nothing => None,
        }
    }
}

/// What to do with one note. Only a game session uses the `number` and the `date`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, rename = "ImportChoice")]
pub struct Choice {
    pub path: String,
    pub becomes: Becomes,
    pub number: Option<u32>,
    #[ts(type = "string | null")]
    pub date: Option<Date>,
    pub public: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "ImportGuess")]
pub struct Guess {
    pub choice: Choice,
    /// As a page.
    pub name: String,
    /// Why it is left out, or what is in doubt.
    pub remark: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "ImportPreview")]
pub struct Preview {
    pub notes: Vec<Guess>,
    /// The files that cannot be brought in, whatever is chosen.
    pub skipped: Vec<Skipped>,
}

impl Preview {
    pub fn choices(&self) -> Vec<Choice> {
        self.notes.iter().map(|it| it.choice.clone()).collect()
    }
}

impl Folder {
    pub fn preview(&self, held: &Holdings) -> Preview {
        let links = self.notes.iter().flat_map(|it| prose::links(&it.text));
        let linked: HashSet<_> = links.map(|link| name_key(link.name())).collect();
        let notes = self.notes.iter().zip(known(self, held));
        let notes = notes.map(|(note, known)| {
            let mut guess = self.guess(note);
            let is_empty =
                note.text.is_empty() && note.private_notes.is_empty() && !note.is_exported();
            let is_idle = is_empty && !linked.contains(&name_key(note.stem()));
            let why = known.map(|it| it.why).or_else(|| guess::unwanted(note));
            let why = why.or(is_idle.then_some("It is empty, and no note links to it."));
            if let Some(why) = why.or_else(|| own_chapter(note, held)) {
                guess.settle(Becomes::Nothing, why);
            }
            guess
        });
        let mut notes: Vec<_> = notes.collect();
        numbering::settle(&mut notes, &self.notes, held);
        Preview {
            notes,
            skipped: self.skipped.clone(),
        }
    }

    fn guess(&self, note: &Note) -> Guess {
        let evening = Evening::of(note);
        let becomes = guess::kind(note, &evening, &self.name);
        let unclear = evening.unclear.filter(|_| becomes == Becomes::Session);
        let unclear = unclear.map(|date| {
            format!("In “{date}” either number could be the month, so it has no date. Write it as 2026-03-14.")
        });
        let secrets = "This edition tells secrets too, so its text arrives for you alone.";
        Guess {
            choice: Choice {
                path: note.path.clone(),
                becomes,
                number: evening.number,
                date: evening.date,
                public: false,
            },
            name: note.name.clone(),
            remark: unclear.or(exported::mixes_in_secrets(note).then(|| secrets.into())),
        }
    }
}

impl Guess {
    pub(crate) fn settle(&mut self, becomes: Becomes, why: impl Into<String>) {
        (self.choice.becomes, self.remark) = (becomes, Some(why.into()));
    }

    pub(crate) fn session(&self) -> Option<u32> {
        self.choice
            .number
            .filter(|_| self.choice.becomes == Becomes::Session)
    }
}

fn own_chapter(note: &Note, held: &Holdings) -> Option<&'static str> {
    let says = |name, value: &str| note.properties.first(&[name]).as_deref() == Some(value);
    let is_own = note.is_exported() && says("campaign", &held.campaign) && !held.things.is_empty();
    (is_own && says("type", "session"))
        .then_some("It was exported from this campaign’s own journal.")
}
