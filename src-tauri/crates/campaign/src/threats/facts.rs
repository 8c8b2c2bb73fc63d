//! What the journal may tell of threats. A veiled one has only its title and how it ended.

use serde::Serialize;
use ts_rs::TS;

use super::{Change, Event, Threat, ThreatStatus, Threats};
use crate::{
    journal::{Tell, Teller},
    kernel::{Position, Seen, Target, Visibility},
    objectives::{Shift, facts::consequence},
    record::Record,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "ThreatFact")]
pub struct Fact {
    /// By the title that it bore then.
    pub threat: Span,
    #[serde(flatten)]
    pub news: News,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "ThreatNews")]
pub enum News {
    Begun(Box<Outlook>),
    /// How it stands, for players who are told nothing of it from before.
    Revealed(Box<Outlook>),
    Renamed {
        to: String,
    },
    Resized {
        progress: u8,
        segments: u8,
    },
    ConsequenceChanged {
        to: String,
    },
    VisibilityChanged {
        to: Visibility,
    },
    Moved {
        shift: Shift,
        cause: Option<Span>,
    },
    Happened {
        consequence: String,
    },
    /// `by` is the objective whose completion did it.
    Averted {
        by: Option<Span>,
    },
    Struck {
        objective: Span,
    },
    /// With its progress and segments, unless it is veiled.
    Reopened {
        at: Option<(u8, u8)>,
    },
}

/// A threat as it stood at one moment. A veiled one has only its status.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "ThreatOutlook")]
pub struct Outlook {
    pub status: ThreatStatus,
    /// Progress and segments.
    pub at: Option<(u8, u8)>,
    pub against: Option<Span>,
    pub consequence: String,
}

impl Tell for Threats {
    type Fact = Fact;

    fn fact(teller: &Teller, _: &Record, at: Position, event: &Event) -> Option<Fact> {
        let (sight, target) = (teller.sight, &Target::Threat(event.id().clone()));
        let today = sight.state.threats.by_id.get(event.id())?;
        // What was done to a draft is no part of the story.
        (Some(at) >= today.begun && sight.reaches(today.told_from, at)).then_some(())?;
        let renames = matches!(event, Event::ThreatChanged { change, .. } if matches!(**change, Change::Title(_)));
        let threat = teller.named(target.clone(), at.0 - u32::from(renames))?;
        let whole = sight.sees(today) == Seen::Whole;
        let outlook =
            || Some(outlook(teller, target, sight.state.threat_at(event.id(), at)?, at).into());
        let news = match *event {
            Event::ThreatBegun { .. } => News::Begun(outlook()?),
            Event::ThreatToldFromNowOn { .. } => News::Revealed(outlook()?),
            Event::ThreatChanged { ref change, .. } if whole || renames => {
                changed(teller, target, at, change)?
            }
            Event::ThreatMoved {
                shift, ref cause, ..
            } if whole => News::Moved {
                shift,
                cause: cause.clone().and_then(|cause| teller.cause(cause, at)),
            },
            Event::ThreatHappened { .. } => News::Happened {
                consequence: outlook().map(|it: Box<Outlook>| it.consequence)?,
            },
            Event::ThreatAverted { ref by, .. } => News::Averted {
                by: by
                    .as_ref()
                    .filter(|_| whole)
                    .and_then(|id| teller.objective(id, at)),
            },
            Event::ThreatStruck { ref objective, .. } if whole => News::Struck {
                objective: teller.objective(objective, at)?,
            },
            Event::ThreatReopened {
                progress, segments, ..
            } => News::Reopened {
                at: whole.then_some((progress, segments)),
            },
            _ => return None,
        };
        Some(Fact { threat, news })
    }
}

fn outlook(teller: &Teller, target: &Target, stood: &Threat, at: Position) -> Outlook {
    let veiled = Outlook {
        status: stood.status,
        at: None,
        against: None,
        consequence: String::new(),
    };
    let today = teller.sight.thing(target);
    if today.is_none_or(|it| teller.sight.sees(it.access) != Seen::Whole) {
        return veiled;
    }
    Outlook {
        at: Some((stood.progress, stood.brief.segments)),
        against: stood
            .brief
            .against
            .as_ref()
            .and_then(|id| teller.objective(id, at)),
        consequence: consequence(teller, target, at),
        ..veiled
    }
}

fn changed(teller: &Teller, target: &Target, at: Position, change: &Change) -> Option<News> {
    Some(match *change {
        Change::Title(_) => News::Renamed {
            to: teller
                .reworded(target, at.0, Seen::Veiled, |it| &it.name)?
                .into(),
        },
        Change::Segments { to, progress } => News::Resized {
            progress,
            segments: to,
        },
        Change::Consequence(_) => News::ConsequenceChanged {
            to: teller
                .reworded(target, at.0, Seen::Whole, |it| &it.consequence)?
                .into(),
        },
        Change::Visibility(to) if teller.sight.is_monitor() => News::VisibilityChanged { to },
        _ => return None,
    })
}

/// For a summary: the threats that loomed `at` this position, and those that had ended `since`.
pub(crate) fn in_stretch(teller: &Teller, since: Position, at: Position) -> Vec<(Span, Outlook)> {
    let (sight, state) = (teller.sight, teller.sight.state);
    let told = state.threats.by_id.iter().filter_map(|(id, today)| {
        let (target, stood) = (Target::Threat(id.clone()), state.threat_at(id, at)?);
        // The tick that filled it may be what was corrected.
        let is_news = |ended: Position| {
            let with_cause = [ended, Position(ended.0, ended.1.saturating_sub(1))];
            ended >= since
                && sight.reaches(today.told_from, ended)
                && !with_cause.iter().any(|at| state.is_corrected(*at))
        };
        stood.ended.is_none_or(is_news).then_some(())?;
        let name = teller.mentioned(target.clone(), at)?;
        Some((
            name,
            outlook(teller, &target, stood, stood.ended.unwrap_or(at)),
        ))
    });
    told.collect()
}
