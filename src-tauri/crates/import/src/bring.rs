//! Plays the choices as one command.

use std::collections::{BTreeSet, HashMap, HashSet};

use campaign::{
    Code, Command, Error, Id, ImportedNote, Live, NewPage, PastSession, Result, Target, Visibility,
    limits, view::Holdings,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Becomes, Choice, Folder, Progress, Skipped,
    index::Index,
    known::known,
    links::Links,
    note::Note,
    pictures::{Arriving, Used},
    sessions::Evening,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export, rename = "ImportReport")]
pub struct Report {
    pub pages: usize,
    /// Notes of game sessions, two of which may be of one.
    pub sessions: usize,
    pub pictures: usize,
    pub skipped: Vec<Skipped>,
}

/// A note that is to be brought in.
struct Chosen<'a> {
    at: usize,
    note: &'a Note,
    choice: &'a Choice,
    used: Used,
}

impl Folder {
    /// What [`Self::import`] would report. No picture is opened, so a damaged one is not found out.
    pub fn rehearse(&self, held: &Holdings, choices: &[Choice]) -> Result<Report> {
        self.choose(held, choices).map(|(_, report)| report)
    }

    /// One undo step. After an error, or if `progress` stops it, the campaign is as it was.
    /// A note that is not among the `choices` is left out.
    pub fn import(&self, live: &Live, choices: &[Choice], progress: Progress) -> Result<Report> {
        let held = live.read(|campaign| campaign.holdings());
        let (mut chosen, mut report) = self.choose(&held, choices)?;
        let wanted = chosen.iter().flat_map(|it| it.used.files()).collect();
        let arriving = Arriving::at(live.pictures());
        let pictures = self.store_pictures(&wanted, &arriving, &mut report.skipped, progress)?;
        report.pictures = pictures.len();
        report
            .skipped
            .sort_by(|a, b| prose::natural_order(&a.path, &b.path));

        let known = known(self, &held).into_iter();
        let mut pages: Vec<_> = known.map(|it| it?.page).collect();
        let new = || {
            chosen
                .iter()
                .filter(|it| it.choice.becomes.page().is_some())
        };
        for it in new() {
            pages[it.at] = Some(Id::random(&mut rand::thread_rng()));
        }
        let links = Links::new(
            &self.notes,
            &pages,
            new().map(|it| it.note.name.as_str()),
            &held,
        );
        // A game session with no number takes one from those before it. Of the notes that share one, the first gives the title.
        chosen.sort_by_cached_key(|it| {
            let Choice {
                becomes,
                number,
                date,
                ..
            } = it.choice;
            (*becomes == Becomes::Session).then(|| {
                let evening = Evening::of(it.note);
                let is_borrowed = evening.number != *number;
                (
                    number.is_none(),
                    *number,
                    is_borrowed,
                    date.is_none(),
                    *date,
                    number.is_none() && date.is_some() && !evening.title.is_empty(),
                )
            })
        });
        let past = held.sessions.iter().filter(|it| it.played.is_none());
        let (mut numbers, mut dates): (HashSet<_>, HashSet<_>) =
            past.map(|it| (it.number, it.date)).unzip();
        let notes = chosen.iter().map(|it| {
            let Choice { number, date, .. } = *it.choice;
            let joins = it.choice.becomes == Becomes::Session && {
                let shares_date = !dates.insert(date) && date.is_some();
                number.map_or(shares_date, |number| !numbers.insert(number))
            };
            ImportedNote {
                folder: Some(self.name.clone()),
                ..it.imported(&pages, &links, &pictures, joins)
            }
        });
        let mut notes: Vec<_> = notes.collect();
        while !notes.is_empty() {
            progress(wanted.len(), wanted.len() + 1)?;
            let played = live.play(Command::ImportNotes {
                notes: notes.clone(),
            });
            if let Err(refusal) = &played
                && let Some(index) = refused_note(refusal)
            {
                report.leave_out(&notes.remove(index), refusal);
                continue;
            }
            // A disk that stops answering may have stored the record after all.
            if !played.as_ref().is_err_and(|it| it.code != Code::Storage) {
                arriving.keep();
            }
            return played.map(|_| report);
        }
        Ok(report)
    }

    fn choose<'a>(
        &'a self,
        held: &Holdings,
        choices: &'a [Choice],
    ) -> Result<(Vec<Chosen<'a>>, Report)> {
        let mut choices: HashMap<_, _> = choices.iter().map(|it| (&it.path, it)).collect();
        let files = Index::of(self.pictures.iter().map(|(path, _)| path.as_str()));
        let (mut chosen, mut skipped) = (Vec::new(), self.skipped.clone());
        let (mut wanted, mut known) = (BTreeSet::new(), BTreeSet::new());
        let guesses = self.preview(held).notes;
        for (at, (note, guess)) in self.notes.iter().zip(guesses).enumerate() {
            let mut used = Used::by(note, &files);
            known.extend(used.files());
            let choice = choices
                .remove(&note.path)
                .filter(|it| it.becomes != Becomes::Nothing);
            let Some(choice) = choice else {
                let why = guess
                    .remark
                    .filter(|_| guess.choice.becomes == Becomes::Nothing);
                skipped.push(Skipped::new(
                    &note.path,
                    why.unwrap_or("It was not chosen.".into()),
                ));
                continue;
            };
            used.portrait = used.portrait.filter(|_| choice.becomes != Becomes::Session);
            wanted.extend(used.files());
            let missing = BTreeSet::from_iter(&used.missing).into_iter();
            skipped.extend(missing.map(|name| {
                let why =
                    "A note shows it, but the folder holds no such PNG, JPEG, WebP or GIF picture.";
                Skipped::new(&format!("{name} (in {})", note.path), why)
            }));
            chosen.push(Chosen {
                at,
                note,
                choice,
                used,
            });
        }
        let gone = choices.values().filter(|it| it.becomes != Becomes::Nothing);
        let gone = gone.filter(|it| !self.skipped.iter().any(|other| other.path == it.path));
        skipped.extend(gone.map(|it| Skipped::new(&it.path, "It is no longer in the folder.")));
        let unused = self
            .pictures
            .iter()
            .enumerate()
            .filter(|(file, _)| !wanted.contains(file));
        skipped.extend(unused.map(|(file, (path, _))| match known.contains(&file) {
            true => Skipped::new(path, "Only notes that are left out use this picture."),
            false => Skipped::new(path, "No note uses this picture."),
        }));
        skipped.sort_by(|a, b| prose::natural_order(&a.path, &b.path));

        let pages = chosen
            .iter()
            .filter(|it| it.choice.becomes.page().is_some())
            .count();
        let old = held
            .things
            .iter()
            .filter(|it| matches!(it.target, Target::Page(_)))
            .count();
        if old + pages > limits::PAGES {
            let message = format!(
                "A campaign has room for {} pages, and this would make {}. Leave some notes out.",
                limits::PAGES,
                old + pages
            );
            return Err(Error::new(Code::OverLimit, message));
        }
        let report = Report {
            pages,
            sessions: chosen.len() - pages,
            pictures: wanted.len(),
            skipped,
        };
        Ok((chosen, report))
    }
}

fn refused_note(refusal: &Error) -> Option<usize> {
    refusal
        .field
        .as_deref()?
        .strip_prefix("notes.")?
        .parse()
        .ok()
}

impl Report {
    fn leave_out(&mut self, note: &ImportedNote, refusal: &Error) {
        match note.page {
            Some(_) => self.pages -= 1,
            None => self.sessions -= 1,
        }
        self.skipped
            .push(Skipped::new(&note.path, &refusal.message));
    }
}

impl Chosen<'_> {
    fn imported(
        &self,
        pages: &[Option<Id>],
        links: &Links,
        pictures: &HashMap<usize, Id>,
        joins: bool,
    ) -> ImportedNote {
        let Self {
            at,
            note,
            choice,
            used,
        } = self;
        let visibility = Some(if choice.public {
            Visibility::Public
        } else {
            Visibility::Secret
        });
        let page = choice.becomes.page().map(|kind| NewPage {
            id: pages[*at].clone(),
            name: note.name.clone(),
            kind: Some(kind),
            aliases: Some(note.aliases()),
            text: Some(links.kept(&note.text, note)),
            private_notes: Some(links.kept(&note.private_notes, note)),
            visibility,
            legends: None,
            picture: used.portrait.and_then(|file| pictures.get(&file).cloned()),
        });
        let session = page.is_none().then(|| {
            let title = Evening::of(note).title;
            PastSession {
                number: choice.number.map(|it| it.try_into().unwrap_or(i32::MAX)),
                date: choice.date.map(|it| it.to_string()),
                text: Some(links.kept(&note.as_session(&title, joins), note)),
                title: Some(title.chars().take(limits::TITLE).collect()),
                visibility,
            }
        });
        let shown = used.in_text.iter();
        let shown =
            shown.filter_map(|(name, file)| Some((name.clone(), pictures.get(file)?.clone())));
        ImportedNote {
            path: note.path.clone(),
            folder: None,
            digest: Some(note.digest.clone()),
            page,
            session,
            pictures: Some(shown.collect()),
        }
    }
}
