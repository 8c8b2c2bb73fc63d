//! The book's page for each threat.

use campaign::{Target, ThreatStatus, view::ThreatView};
use maud::{Markup, html};

use super::{Book, pages::segments};
use crate::threats;

impl Book<'_> {
    pub(super) fn threats(&self) -> Markup {
        let threats = &self.journal.chronicle.threats;
        html! {
            @if !threats.is_empty() {
                section.part #threats {
                    header { p.eyebrow { (self.journal.standings_title()) } h2 { "The threats" } }
                    @for threat in threats { (self.threat(threat)) }
                }
            }
        }
    }

    fn threat(&self, it: &ThreatView) -> Markup {
        let target = Target::Threat(it.id.clone());
        html! {
            article id=(self.anchor(&target)) {
                h3 { (it.title) }
                p.standing {
                    span.byline { (threats::nature(it)) }
                    span.status.looms[it.status != ThreatStatus::Averted] { (threats::status(it)) }
                    span.tracker.looms {
                        @if let Some((progress, of)) = it.progress.zip(it.segments) { (segments(progress, of)) (progress) " / " (of) }
                    }
                }
                dl { @for (label, said) in threats::terms(it) { dt { (label) } dd { (self.spans(&said)) } } }
                (self.private_notes(self.cast.private_notes(&target)))
                (self.record(&target))
            }
        }
    }
}
