//! What a note is, from its front matter, its name and its folders.

use prose::name_key;

use crate::{
    Becomes,
    note::Note,
    sessions::{Evening, Named},
    vocabulary::{meaning, speaks_of_prep, speaks_of_templates},
};

const TYPES: [&str; 10] = [
    "type",
    "kind",
    "category",
    "notetype",
    "note type",
    "fileclass",
    "tipo",
    "typ",
    "categoria",
    "тип",
];

/// `root` is the name of the folder that was chosen.
pub(crate) fn kind(note: &Note, evening: &Evening, root: &str) -> Becomes {
    let typed = note.properties.all(&TYPES).find_map(|it| meaning(&it));
    match typed {
        // An export has a chapter for what happened between game sessions too.
        Some(Becomes::Session) if note.is_exported() && !note.properties.has("session") => {
            return Becomes::Lore;
        }
        Some(kind) => return kind,
        None => {}
    }
    let is_prep = note
        .folders()
        .take(1)
        .chain([note.stem()])
        .any(speaks_of_prep);
    if Named::read(note.stem()).is_session && !is_prep {
        return Becomes::Session;
    }
    // A tag such as `faction/wardens` is often on a member, so the folder comes first.
    let tags = note.properties.listed(&["tags", "tag"]);
    let tags: Vec<_> = tags.iter().flat_map(|it| it.split([' ', ','])).collect();
    let ends = tags.iter().filter_map(|it| it.rsplit('/').next());
    let starts = tags.iter().filter_map(|it| it.split('/').next());
    let names = note.folders().chain(ends).chain(starts).chain([root]);
    // An index or a list of questions is often kept among the game sessions.
    let is_evening = !is_prep && (evening.number.is_some() || evening.date.is_some());
    let mut kinds = names.filter_map(meaning);
    let kind = kinds.find(|it| *it != Becomes::Session || is_evening);
    kind.unwrap_or(Becomes::Lore)
}

/// Why a note is no part of the story, if it seems not to be.
pub(crate) fn unwanted(note: &Note) -> Option<&'static str> {
    let is_unfilled = |text: &String| {
        ["<% tp.", "<%*", "{{title}}"]
            .iter()
            .any(|it| text.contains(it))
    };
    let last_word = name_key(note.stem());
    let last_word = last_word.rsplit(' ').next().unwrap_or_default();
    if let Some(kind) = note.exported_as() {
        match kind.as_str() {
            "campaign" => Some("It is the list of contents of an export."),
            "plan" => {
                Some("It is a planned scene. “New campaign from this one” carries those over.")
            }
            _ => None,
        }
    } else if note.folders().chain([last_word]).any(speaks_of_templates)
        || [&note.text, &note.private_notes]
            .into_iter()
            .any(is_unfilled)
    {
        Some("It looks like a template.")
    } else if note.properties.has("excalidraw plugin") {
        Some("It is an Excalidraw drawing.")
    } else {
        None
    }
}
