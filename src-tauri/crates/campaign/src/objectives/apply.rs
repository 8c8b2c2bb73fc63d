//! Where the objectives stand.

mod objective;

use std::sync::Arc;

pub(crate) use objective::Objective;
use rules::{Outcome, Status, Terms};

use super::{Brief, Change, Event, Objectives};
use crate::{
    kernel::{Error, Id, Position, Result, Target, UndoMap},
    state::{State, Subject},
    thing::Thing,
};

impl Subject for Objectives {
    type Event = Event;
    type State = UndoMap<Id, Objective>;

    fn apply(state: &mut State, at: Position, event: &Event) -> Option<()> {
        let id = event.id();
        match event {
            Event::Drafted { brief, .. } => add(state, at, id, brief, None),
            Event::Begun { brief, .. } => add(state, at, id, brief, Some(at)),
            Event::Changed { change, .. } => changed(state, at, id, change),
            _ => played(state.objectives.edit(at.0, id)?, at, event),
        }
    }

    fn thing<'a>(state: &'a State, target: &Target) -> Option<Thing<'a>> {
        let Target::Objective(id) = target else {
            return None;
        };
        Some(state.objectives.get(id)?.thing(id))
    }

    fn things(state: &State) -> impl Iterator<Item = Thing<'_>> {
        state.objectives.iter().rev().map(|(id, it)| it.thing(id))
    }

    fn rewords(_: &State, event: &Event) -> Option<Target> {
        let rewords = matches!(
            event,
            Event::Drafted { .. }
                | Event::Begun { .. }
                | Event::Changed { .. }
                | Event::DoubledDown { .. }
        );
        rewords.then(|| Target::Objective(event.id().clone()))
    }

    fn holds_id(state: &State, id: &Id) -> bool {
        state.objectives.contains_key(id)
    }
}

impl State {
    pub fn objective(&self, id: &Id) -> Result<&Objective> {
        self.objectives
            .get(id)
            .ok_or_else(|| Error::not_found("objective", id))
    }

    /// The objective and those above it, nearest first.
    pub fn lineage<'a>(&'a self, id: &'a Id) -> impl Iterator<Item = &'a Id> {
        std::iter::successors(Some(id), |id| {
            self.objectives.get(*id)?.brief.parent.as_ref()
        })
    }
}

fn add(
    state: &mut State,
    at: Position,
    id: &Id,
    brief: &Arc<Brief>,
    begun: Option<Position>,
) -> Option<()> {
    playable(&brief.terms, 0)?;
    no_loop(state, id, brief.parent.as_ref())?;
    // A draft goes to the end when it is put into play, so that the order tells players nothing.
    state.objectives.remove(at.0, id);
    state
        .objectives
        .put(at.0, id.clone(), Objective::new(brief.clone(), begun));
    Some(())
}

fn changed(state: &mut State, at: Position, id: &Id, change: &Change) -> Option<()> {
    if let Change::Parent { to, .. } = change {
        no_loop(state, id, to.as_ref())?;
    }
    let objective = state.objectives.edit(at.0, id)?;
    let brief = Arc::make_mut(&mut objective.brief);
    match change.clone() {
        Change::Title(title) => brief.title = title,
        Change::Difficulty {
            to,
            terms,
            progress,
        } => {
            playable(&terms, progress)?;
            (brief.difficulty, brief.terms, objective.progress) = (to, terms, progress);
        }
        Change::Traits(traits) => brief.traits = traits,
        Change::Consequence(consequence) => brief.consequence = consequence,
        Change::Deadline(deadline) => brief.deadline = deadline,
        Change::Legends(legends) => brief.legends = legends,
        Change::Parent { to, .. } => brief.parent = to,
        Change::Visibility(visibility) => brief.visibility = visibility,
        Change::PrivateNotes(notes) => brief.private_notes = notes,
    }
    Some(())
}

fn played(it: &mut Objective, at: Position, event: &Event) -> Option<()> {
    match event {
        Event::Moved { shift, .. } => it.progress = shift.to,
        Event::ActivityTested { legend, shift, .. } => {
            it.progress = shift.to;
            if !it.credit.helpers.contains(legend) || it.credit.passed_over.contains(legend) {
                let credit = Arc::make_mut(&mut it.credit);
                credit.passed_over.retain(|id| id != legend);
                credit.helpers.retain(|id| id != legend);
                credit.helpers.push(legend.clone());
            }
        }
        Event::ProgressTested { outcome, .. } => {
            it.twist =
                matches!(outcome, Outcome::Crit | Outcome::Fumble).then(|| outcome.succeeded());
        }
        Event::ChoiceOpened { fumbled, .. } => {
            (it.status, it.fumbled) = (Status::Deciding, *fumbled)
        }
        Event::DoubledDown {
            title,
            difficulty,
            terms,
            progress,
            ..
        } => {
            playable(terms, *progress)?;
            let brief = Arc::make_mut(&mut it.brief);
            (brief.title, brief.difficulty, brief.terms) =
                (title.clone(), *difficulty, terms.clone());
            (it.progress, it.status, it.fumbled) = (*progress, Status::Active, false);
        }
        Event::Ended { ending, .. } => {
            it.status = if ending.is_completion() {
                Status::Completed
            } else {
                Status::Failed
            };
            (it.ended, it.fumbled) = (Some((at, *ending)), false);
        }
        Event::Twisted { .. } => it.twist = None,
        Event::Reopened { progress, .. } => {
            (it.progress, it.status) = (*progress, Status::Active);
            (it.ended, it.fumbled, it.twist) = (None, false, None);
        }
        Event::CountedDown { to, .. } => {
            Arc::make_mut(&mut it.brief).deadline.as_mut()?.countdown = Some(*to)
        }
        Event::ContributorsSet { legends, .. } => {
            let left_out = it.brief.legends.iter().filter(|id| !legends.contains(id));
            let credit = Arc::make_mut(&mut it.credit);
            (credit.helpers, credit.passed_over) = (legends.clone(), left_out.cloned().collect());
        }
        Event::Drafted { .. } | Event::Begun { .. } | Event::Changed { .. } => return None,
    }
    (it.progress <= it.brief.terms.segments).then_some(())
}

fn no_loop(state: &State, id: &Id, parent: Option<&Id>) -> Option<()> {
    parent
        .is_none_or(|parent| state.lineage(parent).all(|above| above != id))
        .then_some(())
}

fn playable(terms: &Terms, progress: u8) -> Option<()> {
    (terms.segments > 0
        && terms.die > 0
        && progress <= terms.segments
        && terms.losses().check().is_ok())
    .then_some(())
}
