//! The journal cut into chapters: one for each game session, and one for each day of play outside them.

use std::collections::{HashMap, HashSet};

use campaign::{Target, view::Entry};
use jiff::civil::Date;

use crate::Journal;

pub(crate) struct Chapter<'a> {
    pub session: Option<u32>,
    /// The game session's own title, which may be empty.
    pub name: &'a str,
    /// A past game session may have none.
    pub date: Option<Date>,
    pub entries: &'a [Entry],
}

impl Chapter<'_> {
    pub fn title(&self) -> String {
        match self.session {
            Some(number) if self.name.is_empty() => format!("Game session {number}"),
            Some(number) => format!("Game session {number}: {}", self.name),
            None => self.day(),
        }
    }

    pub fn day(&self) -> String {
        self.dated("%A %-d %B %Y")
    }

    pub fn dated(&self, format: &str) -> String {
        self.date
            .map(|it| it.strftime(format).to_string())
            .unwrap_or_default()
    }

    /// What the title leaves unsaid.
    pub fn byline(&self) -> String {
        if self.session.is_some() {
            self.day()
        } else {
            "Outside any game session".to_owned()
        }
    }
}

/// The entries about one objective, Legend or battle, each with the index of its chapter.
pub(crate) type Thread<'a> = Vec<(usize, &'a Entry)>;

impl Journal {
    pub(crate) fn chapters(&self) -> Vec<Chapter<'_>> {
        let date = |entry: &Entry| self.zone.to_datetime(entry.time).date();
        let sessions: HashMap<_, _> = self
            .chronicle
            .sessions
            .iter()
            .map(|it| (it.number, it))
            .collect();
        let runs = self
            .chronicle
            .entries
            .chunk_by(|a, b| a.session == b.session && (a.session.is_some() || date(a) == date(b)));
        runs.map(|entries| {
            let session = entries[0].session;
            let known = session.and_then(|number| sessions.get(&number));
            let played = known.is_none_or(|it| !it.past).then(|| date(&entries[0]));
            Chapter {
                session,
                name: known.map_or("", |it| &it.title),
                date: known.and_then(|it| it.date).or(played),
                entries,
            }
        })
        .collect()
    }
}

pub(crate) fn threads<'a>(chapters: &[Chapter<'a>]) -> HashMap<&'a Target, Thread<'a>> {
    let mut threads: HashMap<_, Thread> = HashMap::new();
    for (index, chapter) in chapters.iter().enumerate() {
        for entry in chapter.entries {
            for target in &entry.about {
                threads.entry(target).or_default().push((index, entry));
            }
        }
    }
    threads
}

/// All that these entries name, in recaps and summaries too.
pub(crate) fn mentioned(entries: &[Entry]) -> HashSet<&Target> {
    let listed = entries
        .iter()
        .flat_map(|entry| entry.lines.iter().flatten())
        .filter_map(|span| span.link.as_ref());
    entries
        .iter()
        .flat_map(|entry| &entry.about)
        .chain(listed)
        .collect()
}
