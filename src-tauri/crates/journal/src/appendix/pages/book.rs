//! Pages at the back of the book, with a part for each kind.

use campaign::view::PageStanding;
use maud::{Markup, html};

use super::{by_kind, facts, secrecy, target};
use crate::book::Book;

impl Book<'_> {
    pub(crate) fn pages(&self) -> Markup {
        html! {
            @for (kind, pages) in by_kind(&self.journal.chronicle) {
                section.part id=(kind.plural().to_lowercase()) {
                    header { p.eyebrow { "The world of the story" } h2 { (kind.plural()) } }
                    @for standing in pages { (self.page(standing)) }
                }
            }
        }
    }

    pub(crate) fn pages_in_contents(&self) -> Markup {
        html! {
            @for (kind, _) in by_kind(&self.journal.chronicle) {
                a href={ "#" (kind.plural().to_lowercase()) } { span { (kind.plural()) } }
            }
        }
    }

    fn page(&self, standing: &PageStanding) -> Markup {
        let (page, target) = (&standing.page, target(&standing.page));
        html! {
            article.page id=(self.anchor(&target)) {
                h3 { (page.name) @if let Some(secrecy) = secrecy(page) { " " span.secrecy { (secrecy) } } }
                (self.figure(page.picture.as_ref(), &page.name))
                div.note { (self.prose(&page.text)) }
                (self.private_notes(standing.private_notes.as_ref()))
                dl { @for (label, said) in facts(standing) { dt { (label) } dd { (self.spans(&said)) } } }
                (self.record(&target))
            }
        }
    }
}
