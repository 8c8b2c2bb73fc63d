//! What the journal may tell of Legends.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Legends, Presence, Stat};
use crate::{
    journal::{Tell, Teller},
    kernel::Position,
    record::{About, AnyEvent, Record},
    story,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "LegendFact")]
pub enum Fact {
    Joined {
        legend: Span,
        stability: u8,
        legend_skill: u8,
    },
    PresenceChanged {
        legend: Span,
        to: Presence,
    },
    Adjusted {
        legend: Span,
        stat: Stat,
        from: u8,
        to: u8,
    },
    ConditionGained {
        legend: Span,
        condition: String,
    },
    ConditionCleared {
        legend: Span,
        condition: String,
    },
}

impl Tell for Legends {
    type Fact = Fact;

    fn fact(teller: &Teller, record: &Record, _: Position, event: &Event) -> Option<Fact> {
        let legend = teller.legend(event.legend()?)?;
        let ends_session =
            |it: &AnyEvent| matches!(it, AnyEvent::Story(story::Event::SessionEnded { .. }));
        Some(match *event {
            Event::LegendJoined {
                stability,
                legend_skill,
                ..
            } => Fact::Joined {
                legend,
                stability,
                legend_skill,
            },
            Event::LegendEdited { .. } => return None,
            // An absence ends with its game session, which needs no line.
            Event::PresenceChanged { .. } if record.events.iter().any(ends_session) => return None,
            Event::PresenceChanged { to, .. } => Fact::PresenceChanged { legend, to },
            Event::Adjusted { .. } if !teller.sees_what_is_mended(record) => return None,
            Event::Adjusted { stat, from, to, .. } => Fact::Adjusted {
                legend,
                stat,
                from,
                to,
            },
            Event::ConditionGained { ref condition, .. } => Fact::ConditionGained {
                legend,
                condition: condition.to_string(),
            },
            Event::ConditionCleared { ref condition, .. } => Fact::ConditionCleared {
                legend,
                condition: condition.to_string(),
            },
        })
    }
}
