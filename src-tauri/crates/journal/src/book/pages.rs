//! The back of the book: the tree of objectives, and a page for each objective and Legend.

use campaign::{
    Target,
    view::{LegendView, SeenObjective, Standing},
};
use maud::{Markup, html};
use rules::Status;

use super::Book;
use crate::{
    facts,
    pictures::figure,
    reports::{self, Table},
};

impl<'a> Book<'a> {
    pub(super) fn objectives(&self) -> Markup {
        let tree = self.cast.tree();
        html! {
            @if !tree.is_empty() {
                section.part #objectives {
                    header { p.eyebrow { (self.journal.standings_title()) } h2 { "The objectives" } }
                    div.tree { (self.branches(self.cast.steps(None))) }
                    @for (_, standing) in tree { (self.objective(standing)) }
                }
            }
        }
    }

    pub(super) fn legends(&self) -> Markup {
        let legends = &self.journal.chronicle.legends;
        html! {
            @if !legends.is_empty() {
                section.part #legends {
                    header { p.eyebrow { (self.journal.standings_title()) } h2 { "The Legends" } }
                    @for legend in legends { (self.legend(legend)) }
                }
            }
        }
    }

    pub(super) fn armies(&self) -> Markup {
        let armies = &self.journal.chronicle.armies;
        html! {
            @if !armies.is_empty() {
                section.part.interlude #armies {
                    header { h2 { "The armies" } }
                    @for ranking in reports::standings(&self.journal.chronicle.standings) { (table(&ranking)) }
                }
            }
        }
    }

    fn branches(&self, standings: &[&'a Standing]) -> Markup {
        html! {
            ul {
                @for Standing { objective, .. } in standings {
                    @let steps = self.cast.steps(Some(&objective.id));
                    li {
                        div.branch { span { (self.spans(&[facts::title(objective)])) } (status(objective)) (tracker(objective)) }
                        @if !steps.is_empty() { (self.branches(steps)) }
                    }
                }
            }
        }
    }

    fn objective(&self, standing: &Standing) -> Markup {
        let it = &standing.objective;
        let target = Target::Objective(it.id.clone());
        html! {
            article id=(self.anchor(&target)) {
                h3 { (it.title) }
                p.standing { span.byline { (facts::nature(it)) } (status(it)) (tracker(it)) }
                dl { @for (label, said) in self.cast.terms(standing) { dt { (label) } dd { (self.spans(&said)) } }
                }
                (self.private_notes(self.cast.private_notes(&target)))
                (self.record(&target))
            }
        }
    }

    fn legend(&self, it: &LegendView) -> Markup {
        let (target, condition) = (Target::Legend(it.id.clone()), facts::condition(it));
        html! {
            article id=(self.anchor(&target)) {
                div.portrait { (self.figure(it.portrait.as_ref(), &it.name)) }
                h3 { (it.name) }
                p.standing { span.byline { (facts::byline(it)) } }
                dl {
                    dt { "Stability" }
                    dd { (it.stability) span.bar { i style={ "width: " (u32::from(it.stability) * 100 / u32::from(it.max_stability.max(1))) "%" } {} } }
                    dt { "Legend skill" }
                    dd { (it.legend_skill) }
                    @if !condition.is_empty() { dt { "Condition" } dd { (condition) } }
                    @for owed in self.journal.chronicle.owed.iter().filter(|owed| owed.legend == it.id) {
                        dt { "Still owed" } dd { (self.spans(&self.cast.owed(owed))) }
                    }
                }
                (self.record(&target))
            }
        }
    }

    /// The chart, and the chapters in which to read the rest.
    pub(crate) fn record(&self, target: &Target) -> Markup {
        let thread = self.threads.get(target).map_or(&[][..], Vec::as_slice);
        let sessions = thread
            .chunk_by(|a, b| a.0 == b.0)
            .filter_map(|part| Some((part[0].0, part[0].1.session?)));
        let sessions: Vec<_> = sessions.collect();
        let mut party = self.journal.chronicle.legends.iter();
        let legend = party.find(|it| matches!(target, Target::Legend(id) if *id == it.id));
        html! {
            @if let Some(figure) = figure(target, thread.iter().map(|(_, entry)| *entry), legend) { (figure) }
            @if !sessions.is_empty() {
                p.see {
                    @if sessions.len() == 1 { "Told in game session " } @else { "Told in game sessions " }
                    @for (index, (chapter, number)) in sessions.iter().enumerate() {
                        @if index > 0 { ", " }
                        a href={ "#chapter-" (chapter + 1) } { (number) }
                    }
                    "."
                }
            }
        }
    }
}

pub(super) fn table(Table { head, rows }: &Table) -> Markup {
    html! {
        table {
            thead { tr { @for label in head { th { (label) } } } }
            tbody { @for row in rows { tr { @for cell in row { td { (cell) } } } } }
        }
    }
}

fn status(objective: &SeenObjective) -> Markup {
    html! { span.status.won[objective.status == Status::Completed].lost[objective.status == Status::Failed] { (facts::status(objective)) } }
}

fn tracker(objective: &SeenObjective) -> Markup {
    html! {
        span.tracker {
            @match objective.progress.zip(objective.segments) {
                Some((progress, of)) => { (segments(progress, of)) (progress) " / " (of) },
                None => "progress unknown",
            }
        }
    }
}

/// The numbers are always given in words nearby.
pub(super) fn segments(filled: u8, of: u8) -> Markup {
    html! { span.segments aria-hidden="true" { @for index in 0..of { i.filled[index < filled] {} } } }
}
