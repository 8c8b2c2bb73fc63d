//! What the journal may tell of past game sessions.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::{Event, PastSessions};
use crate::{
    journal::{Tell, Teller},
    kernel::Position,
    record::{About, Record},
    writing,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "PastSessionFact")]
pub struct Fact {
    #[ts(type = "string | null")]
    pub date: Option<Date>,
    /// The heading's. `null` for a note, whose text is the entry's `note`.
    pub title: Option<String>,
}

impl Tell for PastSessions {
    type Fact = Fact;

    fn fact(teller: &Teller, _: &Record, at: Position, event: &Event) -> Option<Fact> {
        if let Some(written) = event.writing() {
            let today = teller.sight.state.rewriting(at).unwrap_or(written);
            (!writing::is_blank_for(today, teller.sight)).then_some(())?;
        }
        let session = teller
            .sight
            .state
            .past_sessions
            .past
            .get(event.filed_under()?)?;
        let is_heading = matches!(event, Event::PastSessionAdded { .. });
        Some(Fact {
            date: session.dating.date,
            title: is_heading.then(|| session.title.to_string()),
        })
    }
}
