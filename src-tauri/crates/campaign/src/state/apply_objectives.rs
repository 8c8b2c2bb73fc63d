//! Applies the events that concern one objective.

use std::sync::Arc;

use rules::{Outcome, Status, Terms};

use super::{Objective, State};
use crate::{
    Id,
    event::{Brief, Change, Event},
    id::Place,
    words::Text,
};

impl State {
    pub(super) fn add_objective(
        &mut self,
        place: Place,
        id: &Id,
        brief: &Arc<Brief>,
        begun: Option<Place>,
    ) -> Option<()> {
        playable(&brief.terms, 0)?;
        self.no_loop(id, brief.parent.as_ref())?;
        // A draft goes to the end when it is put into play, so that the order tells players nothing.
        self.objectives.remove(place.0, id);
        self.objectives
            .put(place.0, id.clone(), Objective::new(brief.clone(), begun));
        Some(())
    }

    pub(super) fn change_objective(
        &mut self,
        place: Place,
        id: &Id,
        change: &Change,
    ) -> Option<()> {
        if let Change::Parent { to, .. } = change {
            self.no_loop(id, to.as_ref())?;
        }
        let objective = self.objectives.edit(place.0, id)?;
        let brief = Arc::make_mut(&mut objective.brief);
        match change.clone() {
            Change::Title(title) => objective.retitle(place, title),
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

    fn no_loop(&self, id: &Id, parent: Option<&Id>) -> Option<()> {
        parent
            .is_none_or(|parent| self.lineage(parent).all(|above| above != id))
            .then_some(())
    }
}

impl Objective {
    pub(super) fn play(&mut self, place: Place, event: &Event) -> Option<()> {
        match event {
            Event::Moved { shift, .. } => self.progress = shift.to,
            Event::ActivityTested { legend, shift, .. } => {
                self.progress = shift.to;
                if !self.past.helpers.contains(legend) || self.past.passed_over.contains(legend) {
                    let past = Arc::make_mut(&mut self.past);
                    past.passed_over.retain(|id| id != legend);
                    past.helpers.retain(|id| id != legend);
                    past.helpers.push(legend.clone());
                }
            }
            Event::ProgressTested { outcome, .. } => {
                self.twist =
                    matches!(outcome, Outcome::Crit | Outcome::Fumble).then(|| outcome.succeeded());
            }
            Event::ChoiceOpened { fumbled, .. } => {
                (self.status, self.fumbled) = (Status::Deciding, *fumbled)
            }
            Event::DoubledDown {
                title,
                difficulty,
                terms,
                progress,
                ..
            } => {
                playable(terms, *progress)?;
                self.retitle(place, title.clone());
                let brief = Arc::make_mut(&mut self.brief);
                (brief.difficulty, brief.terms) = (*difficulty, terms.clone());
                (self.progress, self.status, self.fumbled) = (*progress, Status::Active, false);
            }
            Event::Ended { ending, .. } => {
                self.status = if ending.is_completion() {
                    Status::Completed
                } else {
                    Status::Failed
                };
                (self.ended, self.fumbled) = (Some((place, *ending)), false);
            }
            Event::Twisted { .. } => self.twist = None,
            Event::Reopened { progress, .. } => {
                (self.progress, self.status) = (*progress, Status::Active);
                (self.ended, self.fumbled, self.twist) = (None, false, None);
            }
            Event::CountedDown { to, .. } => {
                Arc::make_mut(&mut self.brief).deadline.as_mut()?.countdown = Some(*to)
            }
            Event::ContributorsSet { legends, .. } => {
                let past = Arc::make_mut(&mut self.past);
                past.helpers = legends.clone();
                past.passed_over = self
                    .brief
                    .legends
                    .iter()
                    .filter(|id| !legends.contains(id))
                    .cloned()
                    .collect();
            }
            _ => return None,
        }
        (self.progress <= self.brief.terms.segments).then_some(())
    }

    fn retitle(&mut self, place: Place, title: Text) {
        let former = std::mem::replace(&mut Arc::make_mut(&mut self.brief).title, title);
        Arc::make_mut(&mut self.past).titles.push((place, former));
    }
}

fn playable(terms: &Terms, progress: u8) -> Option<()> {
    (terms.segments > 0
        && terms.die > 0
        && progress <= terms.segments
        && terms.losses().check().is_ok())
    .then_some(())
}
