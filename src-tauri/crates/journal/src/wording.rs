//! Turns of phrase that every format shares.

use std::borrow::Cow;

use campaign::{
    Visibility,
    view::{Entry, EntryKind, Span},
};

/// An entry's sentence with the Monitor's remark worked in, as it reads after the entry `before` it.
pub(crate) fn told<'e>(entry: &'e Entry, before: Option<&Entry>) -> Cow<'e, [Span]> {
    let is_roll_owed = matches!(entry.kind, EntryKind::Reward | EntryKind::Stability);
    if !is_roll_owed && entry.remark.is_empty() && entry.corrects.is_none() && !entry.corrected {
        return Cow::Borrowed(&entry.text);
    }
    let mut spans = entry.text.clone();
    // A row of rewards or Stability Tests need not each name the objective that has just ended.
    if let Some(at) = spans
        .windows(2)
        .position(|pair| pair[0].text == " for " && is_known(&pair[1], before))
        && is_roll_owed
    {
        spans.drain(at..at + 2);
    }
    // The reason for a failure comes before its consequence.
    let consequence =
        spans.pop_if(|last| entry.kind == EntryKind::Failed && last.text.contains(": "));
    if entry.corrects.is_some() {
        spans.insert(0, "A correction: ".into());
    }
    add_remark(&mut spans, &entry.remark);
    spans.extend(consequence);
    spans.extend(entry.corrected.then(|| " (Corrected later.)".into()));
    Cow::Owned(spans)
}

fn is_known(span: &Span, before: Option<&Entry>) -> bool {
    span.link
        .as_ref()
        .zip(before)
        .is_some_and(|(link, before)| before.about.contains(link))
}

fn add_remark(spans: &mut Vec<Span>, remark: &str) {
    // A remark typed in lower case reads as the rest of the sentence.
    if let Some(last) = spans
        .last_mut()
        .filter(|last| last.link.is_none() && last.text.ends_with('.'))
        && remark.starts_with(char::is_lowercase)
    {
        last.text.pop();
        last.text.push(':');
    }
    let stop = if remark.ends_with(char::is_alphanumeric) {
        "."
    } else {
        ""
    };
    spans.extend((!remark.is_empty()).then(|| format!(" {remark}{stop}").into()));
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
