//! Finding pages by their names and their words, as far as an audience may read them.

use prose::{Query, fold, fold_into};
use serde::Serialize;
use ts_rs::TS;

use super::{ListedPage, by_name, read::names, seen};
use crate::{
    Campaign,
    kernel::{Audience, Result},
    pages::Page,
    record::Piece,
    sight::Sight,
    writing::{Prose, is_loose},
};

const MAX_WORDS: usize = 16;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct FoundPage {
    #[serde(flatten)]
    pub page: ListedPage,
    /// Whether it took its text to find it.
    pub in_text: bool,
}

impl Campaign {
    /// The first `take` pages that hold every word of the query. An empty query finds them all.
    pub fn find_pages(
        &self,
        audience: &Audience,
        query: &str,
        take: usize,
    ) -> Result<Vec<FoundPage>> {
        Ok(found_pages(self.sight(audience)?, query)
            .take(take)
            .collect())
    }
}

/// First those found by their names, the best first. No text is read until those run out.
pub(crate) fn found_pages<'a>(
    sight: Sight<'a>,
    query: &str,
) -> impl Iterator<Item = FoundPage> + use<'a> {
    let words: Vec<_> = query.split_whitespace().take(MAX_WORDS).collect();
    let query = Query::new(&words.join(" "));
    let (mut named, mut others) = (Vec::new(), Vec::new());
    for (id, page) in by_name(seen(sight)) {
        let mut missing = query.words().to_vec();
        for name in names(sight, id, page) {
            let name = fold(name);
            missing.retain(|word| !name.contains(word));
        }
        if missing.is_empty() {
            let rank = names(sight, id, page).filter_map(|it| query.rank(it)).min();
            named.push((rank.unwrap_or(u8::MAX), (id, page)));
        } else {
            others.push((missing, (id, page)));
        }
    }
    named.sort_by_key(|(rank, _)| *rank);
    // Only a word of some thing's name can be read where it was not typed: in a link.
    let mut in_names = Vec::new();
    let is_needed = !sight.is_monitor() && !others.is_empty();
    for thing in sight
        .state
        .things()
        .filter(|it| is_needed && sight.shows(it.access))
    {
        let name = fold(thing.name);
        let new = |word: &&String| name.contains(*word) && !in_names.contains(*word);
        let new: Vec<_> = query.words().iter().filter(new).cloned().collect();
        in_names.extend(new);
    }
    let mut folded = String::new();
    let written = others
        .into_iter()
        .filter(move |(words, (_, page))| says(sight, page, words, &in_names, &mut folded));
    let found = named.into_iter().map(|(_, page)| (page, false));
    found
        .chain(written.map(|(_, page)| (page, true)))
        .map(|(page, in_text)| FoundPage {
            page: ListedPage::of(page),
            in_text,
        })
}

/// What was typed is the Monitor's answer, and for players a quick first sieve.
fn says(
    sight: Sight,
    page: &Page,
    words: &[String],
    in_names: &[String],
    folded: &mut String,
) -> bool {
    let private = sight.is_monitor().then_some(&**page.private_notes);
    let mut missing: Vec<_> = words.iter().collect();
    for piece in page.text.iter().chain(private.unwrap_or_default()) {
        let text = match piece {
            Piece::Text(text) => Some(text),
            link => link.target().and_then(|it| Some(sight.thing(it)?.name)),
        };
        fold_into(text.map_or("", |it| it), folded);
        missing.retain(|word| !folded.contains(*word));
    }
    let is_sure = missing.iter().any(|word| !in_names.contains(word))
        || !page.text.iter().any(|it| is_loose(it, sight));
    if sight.is_monitor() || (is_sure && !missing.is_empty()) {
        return missing.is_empty();
    }
    let text = Prose::seen(&page.text, sight);
    for link in text.0.iter().filter(|it| it.link.is_some()) {
        fold_into(&link.text, folded);
        missing.retain(|word| !folded.contains(*word));
    }
    if !missing.is_empty() {
        return false;
    }
    fold_into(&text.document().words(), folded);
    words.iter().all(|word| folded.contains(word))
}
