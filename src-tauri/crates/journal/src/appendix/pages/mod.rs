//! The pages of people, places, factions, things and lore, in each format.

mod book;
mod markdown;
mod vault;

use std::collections::HashSet;

use campaign::{
    Id, PageKind, Target, Visibility,
    view::{Chronicle, PageStanding, SeenPage, Span},
};
use maud::Markup;

use crate::{
    appendix::{Appendix, pictures_in},
    book::Book,
    facts::Fact,
    markdown::Writer,
    vault::{Names, Note, Vault},
    wording::joined,
};

pub(crate) struct Pages;

impl Appendix for Pages {
    fn markdown(&self, chronicle: &Chronicle, out: &mut Writer) {
        out.pages(chronicle);
    }

    fn book(&self, book: &Book) -> Markup {
        book.pages()
    }

    fn book_contents(&self, book: &Book) -> Markup {
        book.pages_in_contents()
    }

    fn vault_notes(&self, chronicle: &Chronicle, vault: &Vault, _: &mut Names) -> Vec<Note> {
        chronicle.pages.iter().map(|it| vault.page(it)).collect()
    }

    fn vault_folders(&self) -> Vec<&'static str> {
        PageKind::ALL.map(PageKind::plural).into()
    }

    fn pictures<'a>(&self, chronicle: &'a Chronicle) -> Vec<&'a Id> {
        let pictures = chronicle.pages.iter().flat_map(|it| {
            let texts = [&it.page.text].into_iter().chain(&it.private_notes);
            it.page.picture.iter().chain(pictures_in(texts))
        });
        pictures.collect()
    }

    fn keep_told(&self, chronicle: &mut Chronicle, told: &HashSet<Target>) {
        chronicle
            .pages
            .retain(|it| told.contains(&target(&it.page)));
    }
}

pub(crate) fn name(standing: &PageStanding) -> Span {
    Span {
        text: standing.page.name.clone(),
        link: Some(target(&standing.page)),
    }
}

pub(crate) fn target(page: &SeenPage) -> Target {
    Target::Page(page.id.clone())
}

/// The kinds that have pages, each with its own.
pub(crate) fn by_kind(
    chronicle: &Chronicle,
) -> impl Iterator<Item = (PageKind, Vec<&PageStanding>)> {
    let kinds = PageKind::ALL.into_iter().map(|kind| {
        let pages = chronicle.pages.iter().filter(|it| it.page.kind == kind);
        (kind, pages.collect::<Vec<_>>())
    });
    kinds.filter(|(_, pages)| !pages.is_empty())
}

/// Marks what the whole table has not read.
fn secrecy(page: &SeenPage) -> Option<&'static str> {
    (page.visibility != Visibility::Public).then(|| page.visibility.name())
}

fn facts(standing: &PageStanding) -> Vec<Fact> {
    let page = &standing.page;
    let record = page.record.iter().map(|it| {
        Span::from(format!(
            "{} won, {} drawn, {} lost, with {} VP for and {} against",
            it.won, it.drawn, it.lost, it.vp_for, it.vp_against
        ))
    });
    let aliases = page.aliases.iter().map(Span::from);
    let facts = [
        ("Also known as", joined(aliases)),
        ("Known to", joined(page.known_to.clone())),
        ("Record", record.collect()),
        ("Battles", joined(page.battles.clone())),
        ("Mentioned in", joined(standing.mentioned_in.clone())),
    ];
    let said = facts.into_iter().filter(|(_, said)| !said.is_empty());
    said.collect()
}
