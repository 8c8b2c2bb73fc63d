//! The sentences about objectives.

use rules::Outcome;

use super::{
    Entry, EntryKind, Measure, RollTold, Teller,
    briefs::renamed,
    wording::{closed, compared, d100, segments},
};
use crate::{
    CountedBy, Ending, Id, Target,
    event::{Change, Event, Shift},
    id::Place,
    view::Span,
};

impl Teller<'_> {
    pub(super) fn objective_entry(&self, id: &Id, place: Place, event: &Event) -> Option<Entry> {
        let title = self.objective(id, place)?;
        let at = |entry: Entry, progress, of| {
            entry.reading(
                Target::Objective(id.clone()),
                Measure::Progress,
                progress,
                Some(of),
            )
        };
        Some(match event {
            Event::Begun { brief, .. } => at(
                Entry::saying(EntryKind::Begun, self.begun(title, brief, place)),
                0,
                brief.terms.segments,
            ),
            Event::Changed { change, .. } => {
                let entry = Entry::saying(EntryKind::Changed, self.changed(title, change, place)?);
                match &**change {
                    Change::Difficulty {
                        terms, progress, ..
                    } => at(entry, *progress, terms.segments),
                    _ => entry,
                }
            }
            Event::Moved { shift, cause, .. } => {
                let cause = cause
                    .as_ref()
                    .and_then(|cause| self.cause(cause, place))
                    .unwrap_or_default();
                at(
                    Entry::saying(
                        EntryKind::Progress,
                        [cause, tick(title, *shift, 1)].concat(),
                    ),
                    shift.to,
                    shift.of,
                )
            }
            Event::ActivityTested {
                legend,
                test,
                activity,
                shift,
                ..
            } => {
                let roll = d100(test);
                let tries = if activity.is_empty() {
                    " makes a test. ".to_owned()
                } else {
                    format!(" tests {activity}. ")
                };
                let text = [
                    sentence![self.legend(legend)?, tries, format!("{}. ", roll.why)],
                    tick(title, *shift, 1),
                ]
                .concat();
                at(
                    Entry::saying(EntryKind::ActivityTest, text).rolling(roll),
                    shift.to,
                    shift.of,
                )
            }
            Event::ProgressTested {
                die,
                roll,
                progress,
                segments,
                outcome,
                ..
            } => {
                let why = match outcome {
                    Outcome::Fumble if roll == segments => {
                        format!("{roll} is the tracker’s size: Fumble")
                    }
                    Outcome::Fumble => format!("{roll} is over the tracker’s size: Fumble"),
                    _ => format!("{}: {outcome}", compared(*roll, *progress)),
                };
                let text = sentence![
                    "Progress Test for ",
                    title,
                    format!(", at {progress} of {segments} on a d{die}. {why}.")
                ];
                let roll = RollTold {
                    dice: format!("d{die}"),
                    total: Some((*roll).into()),
                    outcome: Some(*outcome),
                    why,
                };
                at(
                    Entry::saying(EntryKind::ProgressTest, text).rolling(roll),
                    *progress,
                    *segments,
                )
            }
            Event::DoubledDown {
                title: new,
                difficulty,
                terms,
                progress,
                ..
            } => {
                let now = format!(
                    " now {}, at {progress} of {}.",
                    difficulty.name(),
                    terms.segments
                );
                let text = if *new == title.text {
                    sentence!["The Legends Double Down: ", title, " is", now]
                } else {
                    let new = Span {
                        text: new.to_string(),
                        ..title.clone()
                    };
                    sentence![
                        "The Legends Double Down: ",
                        title,
                        " becomes ",
                        new,
                        ",",
                        now
                    ]
                };
                at(
                    Entry::saying(EntryKind::DoubledDown, text),
                    *progress,
                    terms.segments,
                )
            }
            Event::Ended {
                ending,
                consequence,
                ..
            } => {
                let mut entry = Entry::saying(ending_kind(*ending), ended(title, *ending));
                if !consequence.is_empty() {
                    entry.text.push(
                        format!(" The consequence comes true: {}", closed(consequence)).into(),
                    );
                }
                entry.about = self
                    .sight
                    .objective(id)?
                    .0
                    .brief
                    .legends
                    .iter()
                    .cloned()
                    .map(Target::Legend)
                    .collect();
                entry
            }
            Event::Twisted { helpful, .. } => Entry::saying(
                EntryKind::Twist,
                sentence![
                    if *helpful {
                        "A helpful twist on "
                    } else {
                        "A harmful twist on "
                    },
                    title,
                    "."
                ],
            ),
            Event::Reopened {
                progress, segments, ..
            } => {
                let text = sentence![
                    title,
                    format!(" is open again, at {progress} of {segments}.")
                ];
                at(
                    Entry::saying(EntryKind::Reopened, text),
                    *progress,
                    *segments,
                )
            }
            Event::CountedDown { to, .. } if to.left == 0 => Entry::saying(
                EntryKind::Deadline,
                sentence!["Time is up for ", title, "."],
            ),
            Event::CountedDown { to, .. } if to.by == CountedBy::Hand => Entry::saying(
                EntryKind::Deadline,
                sentence!["Time runs on for ", title, format!(": {to}.")],
            ),
            Event::ContributorsSet { legends, .. } => Entry::saying(
                EntryKind::Changed,
                [
                    sentence!["The credit for ", title, " goes to "],
                    self.party(legends),
                    sentence!["."],
                ]
                .concat(),
            ),
            _ => return None,
        })
    }

    /// Only the title and how it ended. A Double Down reads as any other new title.
    pub(super) fn veiled_entry(&self, id: &Id, place: Place, event: &Event) -> Option<Entry> {
        let title = self.objective(id, place)?;
        Some(match event {
            Event::Begun { .. } => {
                Entry::saying(EntryKind::Begun, sentence!["A new objective: ", title, "."])
            }
            Event::Changed { change, .. } => match &**change {
                Change::Title(new) => Entry::saying(EntryKind::Changed, renamed(title, new)),
                _ => return None,
            },
            Event::DoubledDown { title: new, .. } if *new != title.text => {
                Entry::saying(EntryKind::Changed, renamed(title, new))
            }
            Event::Ended { ending, .. } => Entry::saying(
                ending_kind(*ending),
                sentence![
                    title,
                    if ending.is_completion() {
                        " is completed."
                    } else {
                        " fails."
                    }
                ],
            ),
            Event::Reopened {
                had_ended: true, ..
            } => Entry::saying(EntryKind::Reopened, sentence![title, " is open again."]),
            _ => return None,
        })
    }

    /// The opening of a sentence, if the cause of a move may be named.
    fn cause(&self, cause: &Target, place: Place) -> Option<Vec<Span>> {
        let name = match cause {
            Target::Objective(step) => self.objective(step, place)?,
            _ if self.sight.sees_target(cause) => Span {
                text: self.sight.state.name_of(cause)?.to_string(),
                link: Some(cause.clone()),
            },
            _ => return None,
        };
        Some(sentence!["After ", name, ", "])
    }
}

/// One tick or a run of them. The title always comes first.
pub(super) fn tick(title: Span, Shift { from, to, of }: Shift, ticks: usize) -> Vec<Span> {
    let moved = match to.abs_diff(from) {
        0 if ticks > 1 => format!(" wavers, and holds at {to} of {of}."),
        0 => format!(" has no ground left to lose, at {to} of {of}."),
        by if to > from => format!(" gains {}, to {to} of {of}.", segments(by)),
        by => format!(" loses {}, to {to} of {of}.", segments(by)),
    };
    sentence![title, moved]
}

fn ending_kind(ending: Ending) -> EntryKind {
    if ending.is_completion() {
        EntryKind::Completed
    } else {
        EntryKind::Failed
    }
}

fn ended(title: Span, ending: Ending) -> Vec<Span> {
    match ending {
        Ending::TrackerFull | Ending::Success => sentence![title, " is completed."],
        Ending::Crit => sentence![title, " is completed, and better than anyone hoped."],
        Ending::GaveUp => sentence!["The Legends Give Up, and ", title, " fails."],
        Ending::Fumble => sentence![title, " fails, and badly."],
        Ending::Abandoned => sentence![title, " is abandoned, and fails."],
        Ending::Impossible => sentence![title, " has become impossible, and fails."],
        Ending::OutOfTime => sentence![title, " runs out of time, and fails."],
        Ending::BelowZero => sentence![title, " slips below zero, and fails."],
    }
}
