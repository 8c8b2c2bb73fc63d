//! Small turns of phrase that several subjects share.

use crate::writing::Span;

/// "A", "A and B", "A, B and C".
pub(crate) fn listed(items: Vec<Vec<Span>>) -> Vec<Span> {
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

pub(crate) fn segments(count: u8) -> String {
    if count == 1 {
        "a segment".to_owned()
    } else {
        format!("{count} segments")
    }
}

/// Typed text as the end of a sentence.
pub(crate) fn closed(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…', '”', '"', '。', '！', '？']) {
        ""
    } else {
        "."
    };
    format!("{text}{stop}")
}
