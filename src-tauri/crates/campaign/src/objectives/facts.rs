//! What the journal may tell of objectives. A veiled one has only its title and how it ended.

use rules::{Difficulty, Outcome, Trait};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Brief, Change, Countdown, CountedBy, Deadline, Ending, Event, Objectives, Shift, Test,
};
use crate::{
    journal::{Tell, Teller},
    kernel::{Id, Position, Seen, Target, Visibility},
    record::Record,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "ObjectiveFact")]
pub struct Fact {
    /// By the title that it bore then.
    pub objective: Span,
    #[serde(flatten)]
    pub news: News,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "ObjectiveNews")]
pub enum News {
    /// A veiled one has no brief.
    Begun {
        brief: Option<Box<BriefFacts>>,
    },
    /// It had ended before it was entered. A veiled one has no brief.
    EnteredAsEnded {
        brief: Option<Box<BriefFacts>>,
        completed: bool,
    },
    /// It is revealed without its history. A veiled one has neither a brief nor progress.
    Revealed {
        brief: Option<Box<BriefFacts>>,
        progress: Option<u8>,
        completed: Option<bool>,
    },
    Renamed {
        to: String,
    },
    DifficultyChanged {
        to: Difficulty,
        progress: u8,
        segments: u8,
    },
    TraitsChanged {
        to: Vec<Trait>,
    },
    ConsequenceChanged {
        to: String,
    },
    DeadlineChanged {
        to: Option<Deadline>,
    },
    LegendsChanged {
        to: Vec<Span>,
    },
    JoinedParent {
        parent: Span,
    },
    LeftParent {
        parent: Span,
    },
    VisibilityChanged {
        to: Visibility,
    },
    /// One tick, or a run of them.
    Moved {
        shift: Shift,
        ticks: u32,
        cause: Option<Span>,
    },
    ActivityTested {
        legend: Span,
        activity: String,
        test: TestFacts,
        shift: Shift,
    },
    ProgressTested {
        die: u8,
        roll: u8,
        progress: u8,
        segments: u8,
        outcome: Outcome,
    },
    DoubledDown {
        title: String,
        difficulty: Difficulty,
        progress: u8,
        segments: u8,
    },
    /// A veiled one has no `ending`. `consequence` is the one that came true, or empty.
    Ended {
        completed: bool,
        ending: Option<Ending>,
        consequence: String,
        legends: Vec<Id>,
    },
    Twisted {
        helpful: bool,
    },
    /// With its progress and segments, unless it is veiled.
    Reopened {
        at: Option<(u8, u8)>,
    },
    CountedDown {
        to: Countdown,
    },
    Credited {
        to: Vec<Span>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct BriefFacts {
    pub legends: Vec<Span>,
    pub difficulty: Difficulty,
    pub segments: u8,
    pub traits: Vec<Trait>,
    pub parent: Option<Span>,
    pub deadline: Option<Deadline>,
    pub consequence: String,
}

/// A d100 test. Without a roll, the Monitor gave the outcome.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TestFacts {
    pub target: Option<u8>,
    pub roll: Option<u8>,
    pub outcome: Outcome,
}

impl From<&Test> for TestFacts {
    fn from(
        &Test {
            target,
            roll,
            outcome,
            ..
        }: &Test,
    ) -> Self {
        Self {
            target,
            roll,
            outcome,
        }
    }
}

impl Tell for Objectives {
    type Fact = Fact;

    fn fact(teller: &Teller, _: &Record, at: Position, event: &Event) -> Option<Fact> {
        let seen = seen_at(teller, event.id(), at)?;

        let target = Target::Objective(event.id().clone());
        let objective = teller.named(target, at.0 - u32::from(renames(event)))?;
        let news = match seen {
            Seen::Whole => whole(teller, at, event)?,
            _ => veiled(teller, at, &objective, event)?,
        };
        Some(Fact { objective, news })
    }
}

fn renames(event: &Event) -> bool {
    match event {
        Event::Changed { change, .. } => matches!(**change, Change::Title(_)),
        _ => matches!(event, Event::DoubledDown { .. }),
    }
}

/// How much is seen of what happened to an objective. What was done to a draft is no part of the story.
pub(crate) fn seen_at(teller: &Teller, id: &Id, at: Position) -> Option<Seen> {
    let (objective, seen) = teller.sight.objective(id)?;
    (Some(at) >= objective.begun && teller.sight.reaches(objective.told_from, at)).then_some(seen)
}

fn whole(teller: &Teller, at: Position, event: &Event) -> Option<News> {
    let target = &Target::Objective(event.id().clone());
    Some(match *event {
        Event::Drafted { .. }
        | Event::ChoiceOpened { .. }
        | Event::CreditTakenBack { .. }
        | Event::TwistSkipped { .. }
        | Event::HistoryShown { .. } => return None,
        Event::ToldFromNowOn {
            ref brief,
            progress,
            ending,
            ..
        } => News::Revealed {
            brief: Some(brief_facts(teller, target, at, brief).into()),
            progress: Some(progress),
            completed: ending.map(Ending::is_completion),
        },
        Event::Begun { ref brief, .. } => News::Begun {
            brief: Some(brief_facts(teller, target, at, brief).into()),
        },
        Event::EnteredAsEnded {
            ref brief,
            completed,
            ..
        } => News::EnteredAsEnded {
            brief: Some(brief_facts(teller, target, at, brief).into()),
            completed,
        },
        Event::Changed { ref change, .. } => changed(teller, target, at, change)?,
        Event::Moved {
            shift, ref cause, ..
        } => News::Moved {
            shift,
            ticks: 1,
            cause: cause.clone().and_then(|cause| teller.cause(cause, at)),
        },
        Event::ActivityTested {
            ref legend,
            ref test,
            ref activity,
            shift,
            ..
        } => News::ActivityTested {
            legend: teller.legend(legend)?,
            activity: activity.to_string(),
            test: (&**test).into(),
            shift,
        },
        Event::ProgressTested {
            die,
            roll,
            progress,
            segments,
            outcome,
            ..
        } => News::ProgressTested {
            die,
            roll,
            progress,
            segments,
            outcome,
        },
        Event::DoubledDown {
            difficulty,
            ref terms,
            progress,
            ..
        } => News::DoubledDown {
            title: teller.named(target.clone(), at.0)?.text,
            difficulty,
            progress,
            segments: terms.segments,
        },
        Event::Ended { ending, .. } => News::Ended {
            completed: ending.is_completion(),
            ending: Some(ending),
            consequence: if ending.is_completion() {
                String::new()
            } else {
                consequence(teller, target, at)
            },
            legends: teller.sight.objective(event.id())?.0.brief.legends.clone(),
        },
        Event::Twisted { helpful, .. } => News::Twisted { helpful },
        Event::Reopened {
            progress, segments, ..
        } => News::Reopened {
            at: Some((progress, segments)),
        },
        Event::CountedDown { .. } if !knows_deadline(teller, target, at) => return None,
        Event::CountedDown { to, .. } if to.left == 0 || to.by == CountedBy::Hand => {
            News::CountedDown { to }
        }
        Event::CountedDown { .. } => return None,
        Event::ContributorsSet { ref legends, .. } => News::Credited {
            to: teller.legends(legends),
        },
    })
}

pub(crate) fn consequence(teller: &Teller, target: &Target, at: Position) -> String {
    let told = teller
        .sight
        .wording(target, at.0, Seen::Whole, |it| &it.consequence);
    told.map(ToString::to_string).unwrap_or_default()
}

/// The deadline that stood at this position, as far as `countdown` had run, or else what replaced it.
pub(crate) fn deadline(
    teller: &Teller,
    target: &Target,
    at: Position,
    countdown: Option<Countdown>,
) -> Option<Deadline> {
    let told = teller
        .sight
        .wording(target, at.0, Seen::Whole, |it| &it.deadline)?
        .clone()?;
    Some(if knows_deadline(teller, target, at) {
        Deadline { countdown, ..told }
    } else {
        told
    })
}

fn knows_deadline(teller: &Teller, target: &Target, at: Position) -> bool {
    let stood = teller.sight.state.versions_from(target, at.0).first();
    teller
        .sight
        .wording(target, at.0, Seen::Whole, |it| &it.deadline)
        == stood.map(|it| &it.deadline)
}

fn brief_facts(teller: &Teller, target: &Target, at: Position, brief: &Brief) -> BriefFacts {
    BriefFacts {
        legends: teller.legends(&brief.legends),
        difficulty: brief.difficulty,
        segments: brief.terms.segments,
        traits: brief.traits.clone(),
        parent: brief
            .parent
            .as_ref()
            .and_then(|parent| teller.objective(parent, at)),
        deadline: deadline(
            teller,
            target,
            at,
            brief.deadline.as_ref().and_then(|it| it.countdown),
        ),
        consequence: consequence(teller, target, at),
    }
}

fn changed(teller: &Teller, target: &Target, at: Position, change: &Change) -> Option<News> {
    Some(match change {
        Change::Title(_) => News::Renamed {
            to: teller
                .reworded(target, at.0, Seen::Veiled, |it| &it.name)?
                .into(),
        },
        Change::Difficulty {
            to,
            terms,
            progress,
        } => News::DifficultyChanged {
            to: *to,
            progress: *progress,
            segments: terms.segments,
        },
        Change::Traits(to) => News::TraitsChanged { to: to.clone() },
        Change::Consequence(_) => News::ConsequenceChanged {
            to: teller
                .reworded(target, at.0, Seen::Whole, |it| &it.consequence)?
                .into(),
        },
        Change::Deadline(_) => News::DeadlineChanged {
            to: teller.reworded(target, at.0, Seen::Whole, |it| &it.deadline)?,
        },
        Change::Legends(to) => News::LegendsChanged {
            to: teller.legends(to),
        },
        Change::Parent { from, to } => {
            match [to, from].map(|parent| teller.objective(parent.as_ref()?, at)) {
                [Some(parent), _] => News::JoinedParent { parent },
                [None, parent] => News::LeftParent { parent: parent? },
            }
        }
        Change::Visibility(to) if teller.sight.is_monitor() => News::VisibilityChanged { to: *to },
        Change::Visibility(_) | Change::PrivateNotes(_) => return None,
    })
}

/// A Double Down reads as any other new title.
fn veiled(teller: &Teller, at: Position, objective: &Span, event: &Event) -> Option<News> {
    Some(match event {
        Event::Begun { .. } => News::Begun { brief: None },
        &Event::EnteredAsEnded { completed, .. } => News::EnteredAsEnded {
            brief: None,
            completed,
        },
        Event::ToldFromNowOn { ending, .. } => News::Revealed {
            brief: None,
            progress: None,
            completed: ending.map(Ending::is_completion),
        },
        _ if renames(event) => {
            let to = teller.objective(event.id(), at)?.text;
            (to != objective.text).then_some(News::Renamed { to })?
        }
        Event::Ended { ending, .. } => News::Ended {
            completed: ending.is_completion(),
            ending: None,
            consequence: String::new(),
            legends: Vec::new(),
        },
        Event::Reopened {
            had_ended: true, ..
        } => News::Reopened { at: None },
        _ => return None,
    })
}
