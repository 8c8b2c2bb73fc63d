//! Gives each picture of a text its id, when the text is written.

use std::collections::HashSet;

use prose::Document;

use super::{Prose, typed::pinned};
use crate::{
    kernel::{Id, Text},
    record::{Piece, Writing},
    sight::Sight,
};

/// The pictures of a text as one audience gets it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Shown {
    pub by_name: Vec<(Text, Id)>,
    /// A file's name may tell a secret, and the Monitor sees only its picture. So players never read it.
    pub nameless: bool,
}

/// A name keeps the picture that it `already` had. Only the Monitor's texts find further ones,
/// or a player could ask for a hidden picture by guessing its name.
pub(super) fn bind(writer: Sight, text: &str, already: &[Piece]) -> Vec<Piece> {
    if !text.contains("![") {
        return Vec::new();
    }
    let (document, mut done) = (Document::of(text), HashSet::new());
    let names = document.pictures().into_iter().map(|it| it.name.as_str());
    let bound = names.filter(|name| done.insert(*name)).filter_map(|name| {
        let old = bound(already)
            .find(|(typed, _)| *typed == name)
            .map(|(_, id)| id);
        let named = || {
            writer
                .state
                .pictures
                .named(name)
                .filter(|_| writer.is_monitor())
        };
        Some(Piece::Shows {
            typed: name.into(),
            picture: old.or_else(named)?.clone(),
        })
    });
    bound.collect()
}

/// A text that no player has read, with the pictures that have been given its names since it was written.
pub(crate) fn with_those_since(monitor: Sight, writing: &Writing) -> Writing {
    let mut new = bind(monitor, &pinned(writing), writing);
    new.retain(|it| !writing.contains(it));
    if new.is_empty() {
        return writing.clone();
    }
    let names = writing.partition_point(|it| !matches!(it, Piece::Names { .. }));
    [&writing[..names], &new, &writing[names..]].concat().into()
}

/// A text that nobody typed anew takes no further picture, which might be one that was meant for a secret.
pub(crate) fn with_only_those_of(old: &[Piece], new: &[Piece]) -> Writing {
    let is_kept = |it: &&Piece| !matches!(it, Piece::Shows { .. }) || old.contains(it);
    new.iter().filter(is_kept).cloned().collect()
}

/// Those of a text's pictures that are left in what an audience gets of it.
pub(super) fn within(prose: &Prose, writing: &[Piece], sight: Sight) -> Shown {
    if bound(writing).next().is_none() {
        return Shown::default();
    }
    let document = prose.document();
    let left: HashSet<_> = document
        .pictures()
        .into_iter()
        .map(|it| it.name.as_str())
        .collect();
    let kept = bound(writing).filter(|(typed, _)| left.contains(typed.as_str()));
    let by_name: Vec<_> = kept
        .map(|(typed, id)| (typed.clone(), id.clone()))
        .collect();
    Shown {
        nameless: !sight.is_monitor() && !by_name.is_empty(),
        by_name,
    }
}

/// Whether a picture is in a part of a text that this audience reads.
pub(crate) fn shows_picture(writing: &[Piece], sight: Sight, picture: &Id) -> bool {
    bound(writing).any(|(_, id)| id == picture)
        && Prose::seen(writing, sight)
            .pictures()
            .any(|id| id == picture)
}

fn bound(writing: &[Piece]) -> impl Iterator<Item = (&Text, &Id)> {
    writing.iter().filter_map(|piece| match piece {
        Piece::Shows { typed, picture } => Some((typed, picture)),
        _ => None,
    })
}
