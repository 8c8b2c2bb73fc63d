//! Threats in words. Whatever moves one, it reads as a danger.

use super::{
    Event, Fact, ThreatStatus, Threats,
    facts::{News, Outlook},
};
use crate::{
    journal::{
        EntryKind, Label, Measure, Said, Words,
        wording::{closed, segments},
    },
    kernel::Visibility,
    objectives::Shift,
    state::State,
    writing::Span,
};

impl Words for Threats {
    fn say(
        Fact {
            threat: title,
            news,
        }: &Fact,
    ) -> Said {
        let changed = |text| Said::new(EntryKind::Changed, text);
        let at = |said: Said, progress: u8, of: u8| {
            said.reading(title, Measure::Progress, progress, Some(of))
        };
        let after = |cause: &Option<Span>, rest: Vec<Span>| match cause {
            Some(cause) => [sentence!["After ", cause, ", the threat "], rest].concat(),
            None => [sentence!["The threat "], rest].concat(),
        };
        match news {
            News::Begun(outlook) => stands("A threat looms: ", title, outlook),
            News::Revealed(outlook) => stands("A threat comes to light: ", title, outlook),
            News::Renamed { to } => {
                let new = Span {
                    text: to.clone(),
                    ..title.clone()
                };
                changed(sentence!["The threat ", title, " becomes ", new, "."])
            }
            &News::Resized { progress, segments } => {
                let now = format!(" now stands at {progress} of {segments}.");
                at(
                    changed(sentence!["The threat ", title, now]),
                    progress,
                    segments,
                )
            }
            News::ConsequenceChanged { to } if to.is_empty() => changed(sentence![
                "The threat ",
                title,
                " no longer has a stated consequence."
            ]),
            News::ConsequenceChanged { to } => changed(sentence![
                "If the threat ",
                title,
                format!(" fills now: {}", closed(to))
            ]),
            News::VisibilityChanged {
                to: Visibility::Public,
            } => changed(sentence!["The threat ", title, " is revealed."]),
            News::VisibilityChanged { to } => changed(sentence![
                "The threat ",
                title,
                format!(" is now {}.", to.name())
            ]),
            News::Moved { shift, cause } => {
                let text = after(cause, sentence![title, moved(*shift)]);
                at(Said::new(EntryKind::Threat, text), shift.to, shift.of)
            }
            News::Happened { consequence } => {
                let rest = match consequence.as_str() {
                    "" => " comes to pass.".to_owned(),
                    words => format!(" comes to pass: {}", closed(words)),
                };
                Said::new(
                    EntryKind::ThreatHappened,
                    sentence!["The threat ", title, rest],
                )
            }
            News::Averted { by } => Said::new(
                EntryKind::ThreatAverted,
                after(by, sentence![title, " is averted."]),
            ),
            News::Struck { objective } => Said::new(
                EntryKind::Threat,
                sentence!["The threat ", title, " puts ", objective, " out of reach."],
            ),
            News::Reopened { at: None } => Said::new(
                EntryKind::Threat,
                sentence!["The threat ", title, " looms again."],
            ),
            &News::Reopened {
                at: Some((progress, of)),
            } => {
                let text = sentence![
                    "The threat ",
                    title,
                    format!(" looms again, at {progress} of {of}.")
                ];
                at(Said::new(EntryKind::Threat, text), progress, of)
            }
        }
    }

    fn label(state: &State, event: &Event) -> Label {
        let title = state
            .threats
            .by_id
            .get(event.id())
            .map_or("", |it| &it.brief.title);
        Label::from(match event {
            Event::ThreatDrafted { brief, .. } => format!("drafting “{}”", brief.title),
            Event::ThreatDiscarded { .. } => "discarding a draft".to_owned(),
            Event::ThreatBegun { brief, .. } => format!("the threat “{}”", brief.title),
            Event::ThreatChanged { .. }
            | Event::ThreatToldFromNowOn { .. }
            | Event::ThreatHistoryShown { .. } => format!("the change to “{title}”"),
            Event::ThreatMoved { shift, .. } if shift.to > shift.from => {
                format!("+{} on “{title}”", shift.to - shift.from)
            }
            Event::ThreatMoved { shift, .. } => {
                format!("−{} on “{title}”", (shift.from - shift.to).max(1))
            }
            Event::ThreatHappened { .. } => format!("the ending of “{title}”"),
            Event::ThreatAverted { .. } => format!("averting “{title}”"),
            Event::ThreatStruck { .. } => return Label::minor(format!("the blow from “{title}”")),
            Event::ThreatReopened { .. } => format!("reopening “{title}”"),
        })
    }

    fn search_words(_: &State, event: &Event, found: &mut impl FnMut(&[&str])) {
        match event {
            Event::ThreatHappened { .. } => found(&["happened"]),
            Event::ThreatReopened { .. } => found(&["reopened"]),
            _ => {}
        }
    }
}

fn stands(opening: &str, title: &Span, outlook: &Outlook) -> Said {
    let mut text = sentence![opening, title];
    text.extend(
        outlook
            .at
            .map(|(progress, of)| format!(" ({progress} of {of})").into()),
    );
    text.extend(
        outlook
            .against
            .iter()
            .flat_map(|it| sentence![", set against ", it]),
    );
    let rest = match (outlook.status, outlook.consequence.as_str()) {
        (ThreatStatus::Active, "") => ".".to_owned(),
        (ThreatStatus::Active, words) => format!(". If it fills: {}", closed(words)),
        (ThreatStatus::Happened, "") => ". It has already come to pass.".to_owned(),
        (ThreatStatus::Happened, words) => {
            format!(". It has already come to pass: {}", closed(words))
        }
        (ThreatStatus::Averted, _) => ". It has already been averted.".to_owned(),
    };
    text.push(rest.into());
    let said = Said::new(EntryKind::Threat, text);
    match outlook.at {
        Some((progress, of)) => said.reading(title, Measure::Progress, progress, Some(of)),
        None => said,
    }
}

fn moved(Shift { from, to, of }: Shift) -> String {
    match to.abs_diff(from) {
        0 => format!(" stays at {to} of {of}."),
        by if to > from => format!(" draws nearer by {}, to {to} of {of}.", segments(by)),
        by => format!(" is pushed back by {}, to {to} of {of}.", segments(by)),
    }
}
