//! One note, taken apart into what a page holds.

use campaign::{Code, Error, Result, limits, picture_id};
use prose::{for_players, name_key};

use crate::{exported, properties::Properties, sessions::Named};

/// File names that say nothing, so that the note is called after its heading or its folder.
const NAMELESS: [&str; 3] = ["index", "readme", "folder"];

const PORTRAITS: [&str; 9] = [
    "picture", "portrait", "image", "img", "art", "cover", "imagen", "bild", "banner",
];

pub(crate) struct Note {
    pub path: String,
    /// Of its text, by which it is known again after a move.
    pub digest: String,
    pub properties: Properties,
    pub name: String,
    /// The first line, if that is a top heading.
    pub heading: Option<String>,
    pub text: String,
    /// Its front matter, which was never for players, and what an export marked as private.
    pub private_notes: String,
    /// Its own picture, as it was typed.
    pub portraits: Vec<String>,
}

impl Note {
    pub fn read(path: &str, text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_start_matches(['\u{feff}', '\n']).trim_end();
        check(text)?;
        let (matter, rest) =
            prose::front_matter(text).unwrap_or_else(|| (String::new(), text.into()));
        let mut note = Self {
            path: path.to_owned(),
            digest: picture_id(text.as_bytes()),
            properties: Properties::read(&matter),
            name: String::new(),
            heading: heading(&rest).map(|(words, _)| words.to_owned()),
            text: text.to_owned(),
            private_notes: String::new(),
            portraits: Vec::new(),
        };
        note.portraits = note.properties.all(&PORTRAITS).collect();
        note.name = note.likeliest_name();
        // Dashes that never close, or that are only rules, are left where the Monitor will see them.
        let is_closed = text.lines().skip(1).any(|line| line.trim_end() == "---");
        if is_closed && matter.contains(':') && note.drop_start(rest) {
            note.private_notes = format!("---\n{matter}\n---");
        }
        let named =
            heading(&note.text).filter(|(words, _)| name_key(words) == name_key(&note.name));
        if let Some(rest) = named.map(|(_, rest)| rest.to_owned()) {
            note.drop_start(rest);
        }
        if note.is_exported() {
            exported::take_apart(&mut note);
            exported::keep_secrets(&mut note);
        }
        Ok(note)
    }

    /// Keeps only the `rest` of the text, unless that would uncover what its start hid, or hide more.
    fn drop_start(&mut self, rest: String) -> bool {
        let (before, after) = (for_players(&self.text), for_players(&rest));
        let is_safe = before.trim_end().ends_with(after.trim()) && !rest.starts_with("---");
        if is_safe {
            self.text = rest;
        }
        is_safe
    }

    /// Whether Throughline itself wrote it, in a vault.
    pub fn is_exported(&self) -> bool {
        self.properties.has("throughline") && self.properties.has("edition")
    }

    /// Such as `person` or `session`, if it is exported.
    pub fn exported_as(&self) -> Option<String> {
        self.properties
            .first(&["type"])
            .filter(|_| self.is_exported())
    }

    pub fn stem(&self) -> &str {
        stem(&self.path)
    }

    /// The nearest first.
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        self.path.rsplit('/').skip(1)
    }

    /// Obsidian calls a note by its file. A title is taken where it only spells that better.
    fn likeliest_name(&self) -> String {
        let (stem, key) = (self.stem(), name_key(self.stem()));
        let title = self.properties.first(&["title"]);
        let titles = [title.clone(), self.heading.clone()].into_iter().flatten();
        let mut titles = titles.filter(|it| is_plain(it));
        let name = if self.is_exported() {
            title
        } else if NAMELESS.contains(&key.as_str()) {
            titles.next().or(self.folders().next().map(String::from))
        } else if stem.contains(['-', '_']) && !stem.contains(' ') || stem == stem.to_lowercase() {
            titles.find(|it| name_key(it) == key)
        } else {
            None
        };
        let name = name.as_deref().unwrap_or(stem);
        let name = name.trim_matches(|it: char| it.is_whitespace() || it.is_control());
        let name = if name.is_empty() { "Untitled" } else { name };
        name.chars().take(limits::TITLE).collect()
    }

    /// A game session has no private notes, so its front matter stays at its top. Its heading is the journal's to write.
    /// One that `joins` another note of its evening keeps its own title as a heading.
    pub fn as_session(&self, title: &str, joins: bool) -> String {
        let is_title = |words: &str| {
            let named = Named::read(words);
            named.title == title || named.is_session && named.title.is_empty()
        };
        let rest =
            heading(&self.text).filter(|(words, rest)| is_title(words) && !rest.starts_with("---"));
        let text = rest.map_or(self.text.as_str(), |(_, rest)| rest);
        let is_headed = joins && !title.is_empty() && !text.starts_with("---");
        let text = match is_headed {
            true => format!("# {}\n\n{text}", prose::escaped(title)),
            false => text.to_owned(),
        };
        match self.private_notes.as_str() {
            "" => text,
            matter if !self.is_exported() => format!("{matter}\n{text}"),
            private => format!("{text}\n\n> [!gm]\n> {}", private.replace('\n', "\n> ")),
        }
    }

    pub fn aliases(&self) -> Vec<String> {
        let aliases = self.properties.listed(&["aliases", "alias"]).into_iter();
        let fitting = aliases.filter(|it| it.chars().count() <= limits::TITLE && is_plain(it));
        fitting.take(limits::ALIASES).collect()
    }
}

pub(crate) fn stem(path: &str) -> &str {
    let file = path.rsplit('/').next().unwrap_or(path);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// A name hides nothing, so words with a hidden passage in them make none.
pub(crate) fn is_plain(words: &str) -> bool {
    !["%%", "<!", "<%", "{{", "[["]
        .iter()
        .any(|it| words.contains(it))
}

/// The words of a top heading in the first line, and the text after it.
pub(crate) fn heading(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let words = line.strip_prefix("# ")?.trim();
    is_plain(words).then(|| (words, rest.trim_start_matches('\n')))
}

fn check(text: &str) -> Result<()> {
    let why = if text.contains('\0') {
        "It is not text, or was saved in an unusual encoding. Save it as UTF-8.".to_owned()
    } else if text.chars().nth(limits::PAGE).is_some() {
        format!(
            "It is longer than the {} characters of a page. Split it in two.",
            limits::PAGE
        )
    } else if prose::nesting(text) > limits::NOTE_NESTING {
        format!(
            "Its quotes, lists and emphasis nest more than {} deep.",
            limits::NOTE_NESTING
        )
    } else {
        return Ok(());
    };
    Err(Error::new(Code::Invalid, why))
}
