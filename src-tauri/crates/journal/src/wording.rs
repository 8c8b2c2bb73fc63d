//! Turns of phrase that every format shares.

use campaign::{
    Visibility,
    view::{Entry, Span},
};

/// An entry's sentence with the Monitor's remark worked in.
pub(crate) fn told(entry: &Entry) -> Vec<Span> {
    let mut spans = entry.text.clone();
    if entry.corrects.is_some() {
        spans.insert(0, "A correction: ".into());
    }
    if !entry.remark.is_empty() {
        // A remark typed in lower case reads as the rest of the sentence.
        if let Some(last) = spans
            .last_mut()
            .filter(|last| last.link.is_none() && last.text.ends_with('.'))
            && entry.remark.starts_with(char::is_lowercase)
        {
            last.text.pop();
            last.text.push(':');
        }
        let stop = if entry.remark.ends_with(char::is_alphanumeric) {
            "."
        } else {
            ""
        };
        spans.push(format!(" {}{stop}", entry.remark).into());
    }
    if entry.corrected {
        spans.push(" (Corrected later.)".into());
    }
    spans
}

/// In the Monitor's edition, marks what the whole table has not read.
pub(crate) fn secrecy(entry: &Entry) -> Option<&'static str> {
    let visibility = entry.handles.as_ref()?.visibility;
    matches!(visibility, Visibility::Personal | Visibility::Secret).then(|| visibility.name())
}

pub(crate) fn joined(items: impl IntoIterator<Item = Span>) -> Vec<Span> {
    items
        .into_iter()
        .flat_map(|item| [", ".into(), item])
        .skip(1)
        .collect()
}
