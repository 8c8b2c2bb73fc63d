//! Pages, as far as an audience may see them. The live views hold none of their text.

mod find;
mod read;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use find::FoundPage;
pub(crate) use find::found_pages;
pub(crate) use read::standings as page_standings;
pub use read::{OpenPage, PageHandles, PageStanding, SeenPage};
use serde::Serialize;
use ts_rs::TS;

use super::{Page, PageKind};
use crate::{
    kernel::{Id, Visibility},
    sight::Sight,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ListedPage {
    pub id: Id,
    pub name: String,
    pub kind: PageKind,
    pub visibility: Visibility,
    pub picture: Option<Id>,
}

impl ListedPage {
    fn of((id, page): (&Id, &Page)) -> Self {
        Self {
            id: id.clone(),
            name: page.card.name.to_string(),
            kind: page.card.kind,
            visibility: page.readers.visibility,
            picture: page.card.picture.clone(),
        }
    }
}

fn seen<'a>(sight: Sight<'a>) -> impl Iterator<Item = (&'a Id, &'a Page)> {
    let pages = sight.state.pages.iter();
    pages.filter(move |(_, it)| sight.shows(it.readers.access()))
}

/// The order in which they were written would tell how long one had been a secret.
fn by_name<'a>(pages: impl Iterator<Item = (&'a Id, &'a Page)>) -> Vec<(&'a Id, &'a Page)> {
    let mut pages: Vec<_> = pages.collect();
    pages.sort_by(|a, b| prose::natural_order(&a.1.card.name, &b.1.card.name).then(a.0.cmp(b.0)));
    pages
}

pub(crate) fn listed_pages(sight: Sight) -> Vec<ListedPage> {
    let pages = by_name(seen(sight)).into_iter();
    pages.map(ListedPage::of).collect()
}

/// Differs whenever these players' pages do, so that a phone knows to ask again. `None` if they see none.
pub(crate) fn pages_mark(sight: Sight) -> Option<String> {
    let marks = seen(sight).map(|(id, page)| {
        let mut mark = DefaultHasher::new();
        (id, &page.card, page.known_to(), page.rewrites_seen).hash(&mut mark);
        mark.finish()
    });
    let mark = marks.reduce(u64::wrapping_add)?;
    Some(format!("{mark:x}"))
}

impl Page {
    /// The Legends of a personal page. Any other's are the Monitor's business.
    fn known_to(&self) -> &[Id] {
        match self.readers.visibility {
            Visibility::Personal => &self.readers.legends,
            _ => &[],
        }
    }
}
