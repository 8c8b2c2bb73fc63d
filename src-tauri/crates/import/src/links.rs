//! Keeps each link with the note that it led to in the folder.

use std::collections::HashMap;

use campaign::{Id, Target, limits, view::Holdings};
use prose::{Link, Spelling, name_key};

use crate::{exported, index::Index, note::Note};

pub(crate) struct Links<'a> {
    notes: &'a [Note],
    index: Index,
    /// The page that each note is, or is about to be.
    pages: &'a [Option<Id>],
    /// How many pages will bear each name.
    bearers: HashMap<String, usize>,
}

impl<'a> Links<'a> {
    /// `new` are the names of the pages that this import adds.
    pub fn new<'n>(
        notes: &'a [Note],
        pages: &'a [Option<Id>],
        new: impl Iterator<Item = &'n str>,
        held: &'n Holdings,
    ) -> Self {
        let old = held
            .things
            .iter()
            .filter(|it| matches!(it.target, Target::Page(_)));
        let mut bearers = HashMap::new();
        for name in old.map(|it| it.name.as_str()).chain(new) {
            *bearers.entry(name_key(name)).or_default() += 1;
        }
        Self {
            notes,
            index: Index::of(notes.iter().map(|it| it.path.as_str())),
            pages,
            bearers,
        }
    }

    /// A link stays as it was typed, unless its name alone would no longer find its page.
    pub fn kept(&self, text: &str, from: &Note) -> String {
        let (mut kept, mut copied) = (String::new(), 0);
        for link in prose::links(text) {
            let typed = &text[link.range.clone()];
            let mut surer = self.surer(&link, typed, from);
            let is_read = || prose::for_players(&text[..link.range.end]).ends_with(typed);
            if self.names_a_secret(&link, from) && is_read() {
                surer = Some(format!("…%%{}%%", surer.as_deref().unwrap_or(typed)));
            }
            if let Some(surer) = surer {
                kept.extend([&text[copied..link.range.start], &surer]);
                copied = link.range.end;
            }
        }
        kept.push_str(&text[copied..]);
        if kept.chars().nth(limits::PAGE).is_some() {
            text.to_owned()
        } else {
            kept
        }
    }

    fn names_a_secret(&self, link: &Link, from: &Note) -> bool {
        let to = from
            .is_exported()
            .then(|| self.index.find(link.address(), &from.path));
        to.flatten()
            .is_some_and(|at| exported::has_secret_title(&self.notes[at]))
    }

    fn surer(&self, link: &Link, typed: &str, from: &Note) -> Option<String> {
        let (path, heading) = link
            .address()
            .split_once('#')
            .unwrap_or((link.address(), ""));
        let at = self.index.find(path, &from.path)?;
        let (name, page) = (&self.notes[at].name, self.pages[at].as_ref()?);
        let key = name_key(name);
        let is_sure =
            name_key(link.name()) == key && self.bearers.get(&key).is_none_or(|count| *count == 1);
        // Writing it anew must not move the end of a hidden passage.
        if is_sure || ["%%", "<!", "->"].iter().any(|mark| typed.contains(mark)) {
            return None;
        }
        let spelling = Spelling {
            name,
            heading: Some(heading).filter(|it| !it.is_empty() && !it.starts_with('^')),
            alias: link.alias(),
        };
        let words = spelling
            .words(name)
            .replace(['[', ']', '|', '`', '%', '<', '>'], " ");
        let bar = if typed.contains("\\|") { "\\|" } else { "|" };
        Some(format!("[[page:{page}{bar}{words}]]"))
    }
}
