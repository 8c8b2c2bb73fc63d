//! Applies an event to the state. Nothing is decided here.

use std::sync::Arc;

use super::{Activity, Amendment, DraftNote, Legend, Scene, Session, State};
use crate::{
    Id, Presence,
    event::{Due, Event, Stat},
    id::Place,
};

impl State {
    /// `None` means that the event does not fit, as only a damaged or hand-edited log can cause.
    pub fn apply(&mut self, place: Place, event: &Event) -> Option<()> {
        let record = place.0;
        match event {
            Event::Undid | Event::Redid | Event::Proposed(_) => return None,
            Event::Founded(rules) | Event::RulesChanged(rules) => {
                rules.check().ok()?;
                self.rule_sets.put(record, place, rules.clone());
            }
            Event::Answered { proposal, accepted } => {
                self.answers.put(record, proposal.clone(), *accepted)
            }
            Event::ActivitySet {
                activity,
                name,
                minimum,
            } => {
                self.activities.put(
                    record,
                    activity.clone(),
                    Activity {
                        name: name.clone(),
                        minimum: *minimum,
                    },
                );
            }
            Event::Wargame(event) => self.wargames.apply(place, event)?,
            Event::ActivityRemoved { activity } => self.activities.remove(record, activity)?,

            Event::LegendJoined {
                legend,
                profile,
                stability,
                legend_skill,
            } => {
                let joined = Legend {
                    profile: (**profile).clone(),
                    stability: *stability,
                    legend_skill: *legend_skill,
                    presence: Presence::Present,
                    conditions: Vec::new(),
                };
                self.legends.put(record, legend.clone(), joined);
            }
            Event::LegendEdited { legend, profile } => {
                self.legends.edit(record, legend)?.profile = (**profile).clone()
            }
            Event::PresenceChanged { legend, to, .. } => {
                self.legends.edit(record, legend)?.presence = *to
            }
            Event::Adjusted {
                legend, stat, to, ..
            } => self.set_stat(record, legend, *stat, *to)?,
            Event::ConditionGained { legend, condition } => self
                .legends
                .edit(record, legend)?
                .conditions
                .push(condition.clone()),
            Event::ConditionCleared { legend, condition } => {
                self.legends
                    .edit(record, legend)?
                    .conditions
                    .retain(|held| held != condition);
            }

            Event::Owed(debt) => {
                self.legends.get(&debt.legend)?;
                match &debt.due {
                    Due::Reward { die } => (*die > 0).then_some(())?,
                    Due::StabilityTest { losses, .. } => losses.check().ok()?,
                }
                self.owed.put(record, debt.id.clone(), debt.clone());
            }
            Event::Cancelled { owed } => self.owed.remove(record, owed)?,
            Event::Waived(debt) => self.owed.remove(record, &debt.id)?,
            Event::Rewarded { debt, to, .. } => {
                self.owed.remove(record, &debt.id)?;
                self.set_stat(record, &debt.legend, Stat::LegendSkill, *to)?;
                let objective = self.objectives.edit(record, debt.objective()?)?;
                Arc::make_mut(&mut objective.past)
                    .rewarded
                    .push(debt.legend.clone());
            }
            Event::StabilityTested { debt, to, .. } => {
                self.owed.remove(record, &debt.id)?;
                self.set_stat(record, &debt.legend, Stat::Stability, *to)?;
            }
            Event::Offered(offer) => self.offers.put(record, offer.id(), (**offer).clone()),
            Event::OfferClosed { offer } => self.offers.remove(record, offer)?,

            Event::SessionStarted { number, title } => {
                (*number as usize == self.sessions.len() + 1).then_some(())?;
                self.sessions.put(
                    record,
                    *number,
                    Session {
                        title: title.clone(),
                        started: place,
                        ended: None,
                    },
                );
            }
            Event::SessionRetitled { number, title } => {
                self.sessions.edit(record, number)?.title = title.clone()
            }
            Event::SessionEnded { number, tally } => {
                self.sessions.edit(record, number)?.ended = Some((place, tally.clone()))
            }
            Event::SceneStarted {
                scene,
                title,
                mode,
                visibility,
            } => {
                let started = Scene {
                    title: title.clone(),
                    mode: *mode,
                    visibility: *visibility,
                    started: place,
                    open: true,
                };
                self.scenes.put(record, scene.clone(), started);
            }
            Event::SceneEdited {
                scene,
                title,
                visibility,
            } => {
                let scene = self.scenes.edit(record, scene)?;
                (scene.title, scene.visibility) = (title.clone(), *visibility);
            }
            Event::SceneEnded { scene } => self.scenes.edit(record, scene)?.open = false,
            Event::NoteDrafted {
                note,
                writing,
                visibility,
            } => {
                self.draft_notes.put(
                    record,
                    note.clone(),
                    DraftNote {
                        writing: writing.clone(),
                        visibility: *visibility,
                    },
                );
            }
            Event::DraftDiscarded { draft } => {
                self.draft_notes
                    .remove(record, draft)
                    .or_else(|| self.objectives.remove(record, draft))?;
            }
            Event::Noted { .. } | Event::Rolled { .. } => {}
            Event::Rewritten { entry, writing } => {
                self.amend(record, *entry, |it| it.writing = Some(writing.clone()))
            }
            Event::EntryShown { entry, visibility } => {
                self.amend(record, *entry, |it| it.visibility = Some(*visibility))
            }
            Event::Corrected { first, last } => {
                (first <= last && last.0 < record).then_some(())?;
                for entry in [first, last] {
                    self.amend(record, *entry, |it| it.corrected = true);
                }
            }

            Event::Drafted { objective, brief } => {
                self.add_objective(place, objective, brief, None)?
            }
            Event::Begun { objective, brief } => {
                self.add_objective(place, objective, brief, Some(place))?
            }
            Event::Changed { objective, change } => {
                self.change_objective(place, objective, change)?
            }
            Event::Moved { objective, .. }
            | Event::ActivityTested { objective, .. }
            | Event::ProgressTested { objective, .. }
            | Event::ChoiceOpened { objective, .. }
            | Event::DoubledDown { objective, .. }
            | Event::Ended { objective, .. }
            | Event::Twisted { objective, .. }
            | Event::Reopened { objective, .. }
            | Event::CountedDown { objective, .. }
            | Event::ContributorsSet { objective, .. } => self
                .objectives
                .edit(record, objective)?
                .play(place, event)?,
        }
        Some(())
    }

    fn set_stat(&mut self, record: u32, legend: &Id, stat: Stat, to: u8) -> Option<()> {
        let legend = self.legends.edit(record, legend)?;
        match stat {
            Stat::Stability => legend.stability = to,
            Stat::LegendSkill => legend.legend_skill = to,
        }
        Some(())
    }

    fn amend(&mut self, record: u32, entry: Place, change: impl FnOnce(&mut Amendment)) {
        let mut amendment = self.amendments.get(&entry).cloned().unwrap_or_default();
        change(&mut amendment);
        self.amendments.put(record, entry, amendment);
    }
}
