//! Making and editing objectives, and putting drafts into play.

use std::sync::Arc;

use rules::{Difficulty, Trait};

use super::{Turn, check, deadlines::deadline};
use crate::{
    Ending, Error, Id, NewObjective, ObjectiveEdit, Result, Visibility,
    event::{Brief, Change, Event},
    limits,
    state::State,
    words::Text,
};

const TITLE: &str = "An objective's title";

impl Turn<'_> {
    pub(super) fn add_objective(&mut self, new: NewObjective) -> Result<()> {
        let objective = self.new_id(new.id, State::is_id_taken)?;
        let draft = new.draft == Some(true);
        let mut inherited = Visibility::Public;
        if let Some(parent) = &new.parent {
            self.check_parent(&objective, parent, draft)?;
            inherited = self.state.objective(parent)?.brief.visibility;
        }
        let traits = traits(new.traits.unwrap_or_default())?;
        let brief = Arc::new(Brief {
            title: check::title(TITLE, &new.title)?,
            difficulty: new.difficulty,
            terms: self.rules().terms(new.difficulty).clone(),
            consequence: check::remark(new.consequence)?,
            deadline: new
                .deadline
                .map(|input| deadline(input, &traits))
                .transpose()?,
            traits,
            legends: check::legends(self.state, new.legends.unwrap_or_default())?,
            parent: new.parent,
            visibility: new.visibility.unwrap_or(inherited),
            private_notes: private_notes(&new.private_notes.unwrap_or_default())?,
        });
        self.emit(if draft {
            Event::Drafted { objective, brief }
        } else {
            Event::Begun { objective, brief }
        })?;
        new.proposal
            .map_or(Ok(()), |proposal| self.answer(proposal, true))
    }

    pub(super) fn edit_objective(&mut self, edit: ObjectiveEdit) -> Result<()> {
        let id = &edit.objective;
        let old = self.state.objective(id)?.clone();
        if let Some(title) = edit.title {
            self.change(id, Change::Title(check::title(TITLE, &title)?))?;
        }
        let traits = edit
            .traits
            .map_or_else(|| Ok(old.brief.traits.clone()), traits)?;
        let deadline = match edit.deadline {
            Some(input) => input.map(|input| deadline(input, &traits)).transpose()?,
            None => old
                .brief
                .deadline
                .clone()
                .filter(|_| traits.contains(&Trait::Timely)),
        };
        self.change(id, Change::Traits(traits))?;
        self.change(id, Change::Deadline(deadline))?;
        if edit.consequence.is_some() {
            self.change(id, Change::Consequence(check::remark(edit.consequence)?))?;
        }
        if let Some(legends) = edit.legends {
            self.change(id, Change::Legends(check::legends(self.state, legends)?))?;
        }
        if let Some(to) = edit.parent.filter(|to| *to != old.brief.parent) {
            if let Some(parent) = &to {
                self.check_parent(id, parent, old.is_draft())?;
            }
            self.withdraw_step_offer(id)?;
            self.change(
                id,
                Change::Parent {
                    from: old.brief.parent.clone(),
                    to,
                },
            )?;
        }
        if let Some(visibility) = edit.visibility {
            self.change(id, Change::Visibility(visibility))?;
        }
        if let Some(notes) = edit.private_notes {
            self.change(id, Change::PrivateNotes(private_notes(&notes)?))?;
        }
        // Last, since it may complete the objective for the Legends just named.
        match edit.difficulty {
            Some(difficulty) if difficulty != old.brief.difficulty => {
                self.change_difficulty(id, difficulty)
            }
            _ => Ok(()),
        }
    }

    /// Records a change, unless it changes nothing.
    pub(super) fn change(&mut self, id: &Id, change: Change) -> Result<()> {
        let brief = &self.state.objective(id)?.brief;
        let same = match &change {
            Change::Title(title) => *title == brief.title,
            Change::Traits(traits) => *traits == brief.traits,
            Change::Consequence(consequence) => *consequence == brief.consequence,
            Change::Deadline(deadline) => *deadline == brief.deadline,
            Change::Legends(legends) => {
                legends.len() == brief.legends.len()
                    && legends.iter().all(|id| brief.legends.contains(id))
            }
            Change::Visibility(visibility) => *visibility == brief.visibility,
            Change::PrivateNotes(notes) => *notes == brief.private_notes,
            Change::Difficulty { .. } | Change::Parent { .. } => false,
        };
        if same {
            return Ok(());
        }
        self.emit(Event::Changed {
            objective: id.clone(),
            change: change.into(),
        })
    }

    fn change_difficulty(&mut self, id: &Id, to: Difficulty) -> Result<()> {
        let objective = self.state.objective(id)?;
        if !objective.status.is_open() {
            return Err(Error::not_allowed(format!(
                "“{}” has ended. Reopen it to change its difficulty.",
                objective.brief.title
            )));
        }
        let terms = self.rules().terms(to).clone();
        let progress = objective.progress.min(terms.segments);
        let full = progress == terms.segments;
        self.change(
            id,
            Change::Difficulty {
                to,
                terms,
                progress,
            },
        )?;
        if full {
            self.end(id, Ending::TrackerFull, Text::default())
        } else {
            Ok(())
        }
    }

    pub(super) fn put_into_play(&mut self, draft: Id) -> Result<()> {
        if let Some(note) = self.state.draft_notes.get(&draft).cloned() {
            self.emit(Event::DraftDiscarded { draft })?;
            return self.emit(Event::Noted {
                writing: note.writing,
                visibility: note.visibility,
            });
        }
        let mut brief = Brief::clone(self.drafted(&draft)?);
        if let Some(parent) = &brief.parent {
            self.check_parent(&draft, parent, false)?;
        }
        // A draft is not yet play, so it takes the rules of the day that it starts.
        brief.terms = self.rules().terms(brief.difficulty).clone();
        self.emit(Event::Begun {
            objective: draft,
            brief: brief.into(),
        })
    }

    pub(super) fn discard_draft(&mut self, draft: Id) -> Result<()> {
        if !self.state.draft_notes.contains_key(&draft) {
            let above = self.drafted(&draft)?.parent.clone();
            let steps = self
                .state
                .objectives
                .iter()
                .filter(|(_, it)| it.brief.parent.as_ref() == Some(&draft));
            for step in steps.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
                self.change(
                    &step,
                    Change::Parent {
                        from: Some(draft.clone()),
                        to: above.clone(),
                    },
                )?;
            }
        }
        self.emit(Event::DraftDiscarded { draft })
    }

    fn drafted(&self, id: &Id) -> Result<&Brief> {
        let draft = self.state.objectives.get(id).filter(|it| it.is_draft());
        draft
            .map(|it| &*it.brief)
            .ok_or_else(|| Error::not_found("draft", id))
    }

    fn check_parent(&self, step: &Id, parent: &Id, draft: bool) -> Result<()> {
        let state = &*self.state;
        if step == parent || state.lineage(parent).any(|above| above == step) {
            return Err(Error::invalid(
                "An objective cannot be a step of itself, or of one of its own steps.",
            ));
        }
        let above = state.objective(parent)?;
        if above.is_draft() && !draft {
            return Err(Error::not_allowed(format!(
                "“{}” is still a draft. Put it into play first.",
                above.brief.title
            )));
        }
        // A new objective has no steps yet, and is spared the search for them.
        let below = state.objectives.contains_key(step).then(|| {
            let depths = state
                .objectives
                .keys()
                .filter_map(|id| state.lineage(id).position(|above| above == step));
            depths.max().unwrap_or(0)
        });
        if state.lineage(parent).count() + 1 + below.unwrap_or(0) > limits::NESTING {
            return Err(Error::over_limit(format!(
                "Objectives nest at most {} deep.",
                limits::NESTING
            )));
        }
        Ok(())
    }
}

fn traits(mut traits: Vec<Trait>) -> Result<Vec<Trait>> {
    traits.sort();
    traits.dedup();
    if !Trait::agree(&traits) {
        return Err(Error::invalid(
            "An objective is material or immaterial, never both.",
        ));
    }
    Ok(traits)
}

fn private_notes(text: &str) -> Result<Text> {
    check::passage("A private note", text)
}
