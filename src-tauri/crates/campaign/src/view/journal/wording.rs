//! Small turns of phrase that several kinds of entry share.

use rules::Outcome;

use super::RollTold;
use crate::{event::Test, view::Span};

/// "A", "A and B", "A, B and C".
pub(super) fn listed(items: Vec<Vec<Span>>) -> Vec<Span> {
    let count = items.len();
    let joined = items.into_iter().enumerate().flat_map(|(index, item)| {
        let before = match index {
            0 => None,
            _ if index + 1 == count => Some(" and ".into()),
            _ => Some(", ".into()),
        };
        before.into_iter().chain(item)
    });
    joined.collect()
}

pub(super) fn segments(count: u8) -> String {
    if count == 1 {
        "a segment".to_owned()
    } else {
        format!("{count} segments")
    }
}

/// Typed text as the end of a sentence.
pub(super) fn closed(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…', '”', '"', '。', '！', '？']) {
        ""
    } else {
        "."
    };
    format!("{text}{stop}")
}

pub(super) fn d100(test: &Test) -> RollTold {
    let outcome = test.outcome;
    let why = match (test.roll, test.target) {
        (Some(1), _) if outcome == Outcome::Crit => "1 is always a Crit".to_owned(),
        (Some(100), _) if outcome == Outcome::Fumble => "100 is always a Fumble".to_owned(),
        (Some(roll), Some(target)) => {
            let double = if matches!(outcome, Outcome::Crit | Outcome::Fumble) {
                ", and a double"
            } else {
                ""
            };
            format!("{}{double}: {outcome}", compared(roll, target))
        }
        _ => format!("The Monitor calls it a {outcome}"),
    };
    RollTold {
        dice: "d100".to_owned(),
        total: test.roll.map(Into::into),
        outcome: Some(outcome),
        why,
    }
}

pub(super) fn compared(roll: u8, against: u8) -> String {
    let relation = match roll.cmp(&against) {
        std::cmp::Ordering::Less => "is under",
        std::cmp::Ordering::Equal => "equals",
        std::cmp::Ordering::Greater => "is over",
    };
    format!("{roll} {relation} {against}")
}
