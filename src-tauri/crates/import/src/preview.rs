//! What each note would become, for the Monitor to look over and change.

use std::collections::{HashMap, HashSet};

use campaign::{PageKind, view::Holdings};
use jiff::civil::Date;
use prose::name_key;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Folder, Skipped, guess, known::known, note::Note, sessions::Evening};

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
        let notes = self.notes.iter().zip(known(&self.notes, held));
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
        keep_numbers_apart(&mut notes, held);
        keep_dates_in_order(&mut notes);
        Preview {
            notes,
            skipped: self.skipped.clone(),
        }
    }

    fn guess(&self, note: &Note) -> Guess {
        let evening = Evening::of(note);
        let becomes = guess::kind(note, &evening, &self.name);
        let unclear = evening.unclear.filter(|_| becomes == Becomes::Session);
        Guess {
            choice: Choice {
                path: note.path.clone(),
                becomes,
                number: evening.number,
                date: evening.date,
                public: false,
            },
            name: note.name.clone(),
            remark: unclear.map(|date| {
                format!("In “{date}” either number could be the month, so it has no date. Write it as 2026-03-14.")
            }),
        }
    }
}

impl Guess {
    fn settle(&mut self, becomes: Becomes, why: impl Into<String>) {
        (self.choice.becomes, self.remark) = (becomes, Some(why.into()));
    }

    fn session(&self) -> Option<u32> {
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

/// Two notes of one evening share it. A side story that counts from 1 again must not renumber the main one.
fn keep_numbers_apart(notes: &mut [Guess], held: &Holdings) {
    let folder = |guess: &Guess| guess.choice.path.rsplit_once('/').map(|it| it.0.to_owned());
    let mut sizes = HashMap::<_, usize>::new();
    let mut sessions: Vec<_> = notes
        .iter_mut()
        .filter(|it| it.session().is_some())
        .collect();
    for guess in &sessions {
        *sizes.entry(folder(guess)).or_default() += 1;
    }
    sessions.sort_by_cached_key(|it| std::cmp::Reverse(sizes[&folder(it)]));
    let mut first = HashMap::new();
    for guess in sessions {
        let (number, date) = (guess.session().unwrap_or_default(), guess.choice.date);
        let here = held.sessions.iter().find(|it| it.number == number);
        let joins = format!("It joins the other notes of game session {number}.");
        match (first.get(&number), here.map(|it| it.played)) {
            (_, Some(Some(played))) if date.is_some_and(|date| date >= played) => {
                guess.settle(
                    Becomes::Lore,
                    format!("Game session {number} was played here, so this is a page."),
                );
            }
            (Some((its_date, its_folder)), _) => {
                let is_same = date
                    .zip(*its_date)
                    .map_or(*its_folder == folder(guess), |(a, b)| a == b);
                if is_same {
                    guess.remark = Some(joins);
                } else {
                    guess.settle(
                        Becomes::Lore,
                        format!("Another note is game session {number}, so this is a page."),
                    );
                }
            }
            (None, here) => {
                guess.remark = (here == Some(None))
                    .then_some(joins)
                    .or(guess.remark.take());
                first.insert(number, (date, folder(guess)));
            }
        }
    }
}

/// Game sessions go by date, so one slip in a date would renumber all those that it jumps over.
fn keep_dates_in_order(notes: &mut [Guess]) {
    let dated = notes
        .iter_mut()
        .filter_map(|it| Some((it.session()?, it.choice.date?, it)));
    let mut dated: Vec<_> = dated.collect();
    dated.sort_by_key(|(number, date, _)| (*number, *date));
    let dates: Vec<_> = dated.iter().map(|it| it.1).collect();
    let mut before = Date::MIN;
    for (index, (_, date, guess)) in dated.into_iter().enumerate() {
        let next_two = dates.iter().skip(index + 1).take(2);
        let jumps_ahead = next_two
            .filter(|next| (before..date).contains(next))
            .count()
            == 2;
        if date < before || jumps_ahead {
            guess.choice.date = None;
            guess.remark = Some(format!(
                "Its date, {date}, is out of order with its number, and is left off."
            ));
        } else {
            before = date;
        }
    }
}
