//! Which notes the campaign has already, so that a second import doubles nothing.

use std::collections::{HashMap, HashSet};

use campaign::{Id, Target, view::Holdings};
use prose::name_key;

use crate::{
    Folder,
    note::{Note, stem},
};

#[derive(Clone)]
pub(crate) struct Known {
    pub why: &'static str,
    /// What it became, if that is still there.
    pub page: Option<Id>,
}

/// For each note. A page or an earlier note answers for one note only, so a new namesake is new.
pub(crate) fn known(folder: &Folder, held: &Holdings) -> Vec<Option<Known>> {
    let (notes, others) = (&folder.notes[..], other_folders(folder, held));
    let mut known = vec![None; notes.len()];
    let mut sources: Vec<_> = held.imported.iter().map(Some).collect();
    // By its path, and then, for one that was renamed or moved, by its text or its file's name.
    let keys: [fn(&str, &str) -> String; 3] = [
        |path, _| prose::fold(path),
        |_, digest| digest.to_owned(),
        |path, _| name_key(stem(path)),
    ];
    for (pass, key) in keys.into_iter().enumerate() {
        let mut free = HashMap::<_, Vec<_>>::new();
        for (index, source) in sources.iter().enumerate().rev() {
            if let Some(it) = source.filter(|it| pass == 1 || !others.contains(&*it.folder)) {
                free.entry(key(&it.path, &it.digest))
                    .or_default()
                    .push(index);
            }
        }
        for (note, known) in notes.iter().zip(&mut known) {
            // All empty notes have the same text, and many a folder has an index.
            let tells = match pass {
                1 => !note.text.is_empty(),
                2 => name_key(note.stem()) == name_key(&note.name),
                _ => true,
            };
            if known.is_none() && tells {
                let index = free
                    .get_mut(&key(&note.path, &note.digest))
                    .and_then(Vec::pop);
                *known = index.and_then(|it| sources[it].take()).map(|source| Known {
                    why: match (pass, source.digest == note.digest) {
                        (_, true) => "It was imported before.",
                        (0, _) => {
                            "It was imported before. Changes to it since then are not brought in."
                        }
                        _ => "A note of that name was imported before.",
                    },
                    page: source.page.clone(),
                });
            }
        }
    }
    by_name(notes, held, &others, &mut known);
    known
}

/// The folders imported before that are not this one, renamed or within it. Their namesakes are other notes.
fn other_folders<'a>(folder: &Folder, held: &'a Holdings) -> HashSet<&'a str> {
    let written = folder.notes.iter().filter(|it| !it.text.is_empty());
    let digests: HashSet<_> = written.map(|it| &it.digest).collect();
    let paths = folder
        .notes
        .iter()
        .map(|it| format!("{}/{}", folder.name, it.path));
    let paths: Vec<_> = paths.collect();
    let (whole, ends): (HashSet<_>, HashSet<_>) = (
        paths.iter().map(String::as_str).collect(),
        paths.iter().flat_map(|it| ends_of(it)).collect(),
    );
    let mut shared = HashMap::<_, [usize; 2]>::new();
    for source in &held.imported {
        let path = format!("{}/{}", source.folder, source.path);
        let is_here = digests.contains(&source.digest)
            || ends.contains(&*path)
            || ends_of(&path).any(|it| whole.contains(it));
        let [here, all] = shared.entry(source.folder.as_str()).or_default();
        (*here, *all) = (*here + usize::from(is_here), *all + 1);
    }
    shared.retain(|name, [here, all]| {
        let is_this = name.is_empty() || *name == folder.name;
        !is_this && *here * 2 < (*all).min(folder.notes.len())
    });
    shared.into_keys().collect()
}

/// A path as it reads from each folder on its way.
fn ends_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(at, _)| &path[at + 1..])
}

/// A page that was written by hand, or whatever an exported note was made from.
fn by_name(notes: &[Note], held: &Holdings, others: &HashSet<&str>, known: &mut [Option<Known>]) {
    let of_others = held
        .imported
        .iter()
        .filter(|it| others.contains(&*it.folder));
    let claimed = known.iter().flatten().filter_map(|it| it.page.clone());
    let claimed = claimed.chain(of_others.filter_map(|it| it.page.clone()));
    let claimed: HashSet<_> = claimed.map(Target::Page).collect();
    let mut free = HashMap::<_, Vec<_>>::new();
    for thing in held
        .things
        .iter()
        .rev()
        .filter(|it| !claimed.contains(&it.target))
    {
        let key = (thing.target.kind().to_owned(), name_key(&thing.name));
        free.entry(key).or_default().push(&thing.target);
    }
    for (note, known) in notes.iter().zip(known).filter(|(_, it)| it.is_none()) {
        let kinds = note.exported_as().into_iter().chain(["page".to_owned()]);
        let mut keys = kinds.map(|kind| (kind, name_key(&note.name)));
        *known = keys
            .find_map(|key| free.get_mut(&key)?.pop())
            .map(|target| Known {
                why: "The campaign already has something of that name.",
                page: matches!(target, Target::Page(_)).then(|| target.id().clone()),
            });
    }
}
