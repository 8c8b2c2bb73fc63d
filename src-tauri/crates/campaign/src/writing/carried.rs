//! A text on its way to another campaign, which knows no former name and only some of the things.

use std::collections::{HashMap, HashSet};

use prose::{Link, name_key};

use super::{
    Read, Reader,
    lookup::{Candidate, candidates},
    reading::in_place_of_title,
    typed::{harmless, source},
};
use crate::{
    kernel::{Target, Text, Visibility},
    record::Piece,
    sight::Sight,
    state::State,
};

/// The text as it has to be typed there. `names` has what each thing that goes along will be called.
pub(crate) fn retyped(writing: &[Piece], state: &State, names: &HashMap<Target, Text>) -> String {
    let text = source(writing, state);
    let read_by_players = prose::links(&prose::for_players(&text));
    with_new_links(text, state, names, writing, &read_by_players)
}

/// The same for private notes that are stored as plain text.
pub(crate) fn retyped_in_private(
    text: &str,
    state: &State,
    names: &HashMap<Target, Text>,
) -> String {
    with_new_links(text.to_owned(), state, names, &[], &[])
}

fn with_new_links(
    mut text: String,
    state: &State,
    names: &HashMap<Target, Text>,
    writing: &[Piece],
    read_by_players: &[Link],
) -> String {
    let linked: HashSet<_> = writing.iter().filter_map(Piece::target).collect();
    let players = Reader::new(writing, Sight::of_players(state), 0);
    for link in prose::links(&text).iter().rev() {
        let is_read = || read_by_players.iter().any(|it| it.typed() == link.typed());
        let found = candidates(state, link).into_iter();
        let Some(it) = found.min_by_key(|it| (!it.is_by_id(), !linked.contains(&it.thing.target)))
        else {
            // The title of a discarded draft.
            if let Some(Read::Withheld(_, words)) = players.link(link).filter(|_| is_read()) {
                replace(&mut text, link, &prose::escaped(&words));
            }
            continue;
        };
        let line = text[..link.range.start].rsplit('\n').next();
        let in_table = line.is_some_and(|it| it.trim_start().starts_with('|'));
        let bar = if in_table { "\\|" } else { "|" };
        let retyped = match names.get(&it.thing.target) {
            Some(name) if still_names(&it, name) => continue,
            // Players read a link to a hidden page as it was typed, and must not learn its new name.
            Some(_) if is_hidden_page(&it, state) && is_read() => {
                let (id, words) = (it.thing.target.id(), harmless(&link.words()));
                format!("[[page:{id}{bar}{words}]]")
            }
            // The old title would become an alias, which players read.
            Some(name) if it.thing.name_is_secret && link.repeats_itself() => {
                format!("[[{}]]", harmless(name))
            }
            Some(name) => by_name(&it, name, bar),
            // With nothing behind it, the link would show players the title that was typed.
            None if was_secret(&it, state) && is_read() => {
                prose::escaped(&in_place_of_title(link, it.spelling.alias))
            }
            None if it.is_by_id() => by_name(&it, it.thing.name, bar),
            None => continue,
        };
        replace(&mut text, link, &retyped);
    }
    text
}

fn still_names(it: &Candidate, name: &Text) -> bool {
    let mut names = it.thing.aliases.iter().chain([name]);
    it.is_by_id() || names.any(|name| name_key(name) == name_key(it.spelling.name))
}

fn was_secret(it: &Candidate, state: &State) -> bool {
    let thing = &it.thing;
    thing.name_is_secret
        && (thing.access.draft || state.first_visibility(thing, 0) > Visibility::Veiled)
}

fn is_hidden_page(it: &Candidate, state: &State) -> bool {
    matches!(it.thing.target, Target::Page(_))
        && state.first_visibility(&it.thing, 0) != Visibility::Public
}

fn by_name(it: &Candidate, name: &str, bar: &str) -> String {
    let heading = it.spelling.heading.map(|it| format!("#{it}"));
    let alias = it.spelling.alias.map(|it| format!("{bar}{it}"));
    format!(
        "[[{}{}{}]]",
        harmless(name),
        heading.unwrap_or_default(),
        alias.unwrap_or_default()
    )
}

/// A link that holds the mark of a hidden passage stays, since the passage would change with it.
fn replace(text: &mut String, link: &Link, with: &str) {
    if !["%%", "<!", "->"]
        .iter()
        .any(|mark| link.typed().contains(mark))
    {
        text.replace_range(link.range.clone(), with);
    }
}
