//! The journal as one HTML file, with nothing to fetch and no script, made to be printed.

mod file;
mod pages;
mod story;
mod threats;

use std::collections::HashMap;

use campaign::{
    Id, Target,
    view::{EntryKind, Prose, Span, ThreatView},
};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    Journal,
    appendix::APPENDICES,
    chapters::{Chapter, Thread, threads},
    facts::{self, Cast},
    illustrations::Sources,
};

const STYLE: &str = concat!(
    include_str!("../../../../../ui/src/kit/prose.css"),
    include_str!("book.css"),
    include_str!("../../../../../ui/src/kit/pictures.css")
);
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub(crate) struct Book<'a> {
    pub journal: &'a Journal,
    cast: Cast<'a>,
    chapters: &'a [Chapter<'a>],
    threads: HashMap<&'a Target, Thread<'a>>,
    /// The anchor of everything that has a page.
    anchors: HashMap<Target, String>,
    pictures: Sources,
}

impl Journal {
    fn book_showing(&self, pictures: Sources) -> String {
        let (chronicle, chapters) = (&self.chronicle, &self.chapters());
        let subjects = chronicle
            .objectives
            .iter()
            .map(|it| facts::title(&it.objective))
            .chain(chronicle.legends.iter().map(facts::name))
            .chain(chronicle.pages.iter().map(crate::appendix::pages::name));
        // A battle's page is its scene.
        let scenes = chronicle
            .entries
            .iter()
            .filter(|entry| entry.kind == EntryKind::Scene)
            .flat_map(|entry| entry.text.clone());
        let subjects = subjects.chain(chronicle.threats.iter().map(ThreatView::name));
        let anchors = subjects
            .chain(scenes)
            .chain(
                chronicle
                    .battles
                    .iter()
                    .filter(|it| it.engagement.is_some())
                    .map(crate::reports::title),
            )
            .filter_map(|it| it.link)
            .enumerate()
            .map(|(index, it)| (it.clone(), format!("{}-{}", it.kind(), index + 1)));
        let book = Book {
            journal: self,
            cast: Cast::of(chronicle),
            chapters,
            threads: threads(chapters),
            anchors: anchors.collect(),
            pictures,
        };
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (chronicle.name) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    (book.cover())
                    main {
                        @for (index, chapter) in chapters.iter().enumerate() { (book.chapter(index, chapter)) }
                        (book.objectives())
                        (book.threats())
                        (book.legends())
                        (book.armies())
                        @for appendix in APPENDICES { (appendix.book(&book)) }
                    }
                }
            }
        };
        page.into_string()
    }
}

impl Book<'_> {
    fn cover(&self) -> Markup {
        let chronicle = &self.journal.chronicle;
        html! {
            header.cover {
                (pages::segments(4, 6))
                h1 { (chronicle.name) }
                p.byline { (self.journal.edition()) }
                nav aria-label="Contents" {
                    @for (index, chapter) in self.chapters.iter().enumerate() {
                        a href={ "#chapter-" (index + 1) } {
                            span { @if chapter.session.is_some() { (chapter.title()) } @else { (chapter.byline()) } }
                            time { (chapter.dated("%-d %B %Y")) }
                        }
                    }
                    @if !chronicle.objectives.is_empty() { a href="#objectives" { span { "The objectives" } } }
                    @if !chronicle.threats.is_empty() { a href="#threats" { span { "The threats" } } }
                    @if !chronicle.legends.is_empty() { a href="#legends" { span { "The Legends" } } }
                    @if !chronicle.armies.is_empty() { a href="#armies" { span { "The armies" } } }
                    @for appendix in APPENDICES { (appendix.book_contents(self)) }
                }
                p.credit { "Kept with Throughline, an unofficial aid to Legendary by Mortarwork Studios." }
            }
        }
    }

    pub fn prose(&self, prose: &Prose) -> Markup {
        let address = |target: &Target| format!("#{}", self.anchor(target));
        let text = prose.html_with_pictures(address, |id| self.pictures.get(id).cloned());
        html! { div.prose { (PreEscaped(text)) } }
    }

    pub fn figure(&self, picture: Option<&Id>, words: &str) -> Markup {
        html! { @if let Some(source) = picture.and_then(|id| self.pictures.get(id)) { img src=(source) alt=(words); } }
    }

    pub fn private_notes(&self, notes: Option<&Prose>) -> Markup {
        html! {
            @if let Some(notes) = notes {
                div.note.hidden { span.secrecy { "Private notes" } (self.prose(notes)) }
            }
        }
    }

    pub fn anchor(&self, target: &Target) -> &str {
        self.anchors.get(target).map_or("", String::as_str)
    }

    pub fn spans(&self, spans: &[Span]) -> Markup {
        html! {
            @for span in spans {
                @match span.link.as_ref().filter(|link| self.anchors.contains_key(link)) {
                    Some(link) => a class=(link.kind()) href={ "#" (self.anchor(link)) } { (span.text) },
                    None => (in_own_direction(&span.text)),
                }
            }
        }
    }
}

/// Sets the Hebrew or Arabic in one of our sentences apart, so that a Latin name within it does not swap its halves.
fn in_own_direction(text: &str) -> Markup {
    let is_right_to_left = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let (before, rest) = text.split_at(text.find(is_right_to_left).unwrap_or(text.len()));
    let (run, after) = rest.split_at(rest.trim_end_matches(|c| !is_right_to_left(c)).len());
    html! { (before) @if !run.is_empty() { bdi { (run) } } (after) }
}
