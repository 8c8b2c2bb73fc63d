//! What the journal may tell of pages. Writing one is no event in the story, but revealing one is.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Pages};
use crate::{
    journal::{Tell, Teller},
    kernel::{Audience, Position, Target},
    record::Record,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "PageFact")]
pub enum Fact {
    /// `legends` is empty when the whole party learns of it.
    Learned { page: Span, legends: Vec<Span> },
}

impl Tell for Pages {
    type Fact = Fact;

    fn fact(teller: &Teller, _: &Record, at: Position, event: &Event) -> Option<Fact> {
        let Event::PageShown { page, from, to } = event else {
            return None;
        };
        let (sight, target) = (teller.sight, Target::Page(page.clone()));
        (sight.state.pages.get(page)?.added <= at.0).then_some(())?;
        let learners = to.access().gained_over(from.access());
        let is_theirs =
            |learner: &Audience| *learner == Audience::Players || learner == sight.audience;
        let is_told = learners
            .iter()
            .any(|it| sight.is_monitor() || is_theirs(it));
        // A page that was shown by a slip and hidden again is learned of only once.
        let versions = sight.state.versions.get(&target).iter();
        let mut since = versions.filter(|it| it.since >= at.0);
        (is_told && since.all(|it| sight.shows(it.access()))).then_some(())?;
        let legends = learners.iter().filter_map(|learner| match learner {
            Audience::Legend(id) => teller.legend(id),
            _ => None,
        });
        Some(Fact::Learned {
            page: teller.today(target)?,
            legends: legends.collect(),
        })
    }
}
