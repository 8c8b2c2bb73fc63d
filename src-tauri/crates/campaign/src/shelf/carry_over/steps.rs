//! What goes along to a new campaign, one record at a time. Everything keeps its id.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use indexmap::IndexMap;

use super::{CarryOver, rewound};
use crate::{
    battles::{self, Wargame},
    history::History,
    house_rules,
    kernel::{Audience, Error, Id, Result, Target, Text, Visibility},
    notes, objectives, pages, pictures,
    prep::{self, NewPlan},
    record::{AnyEvent, Piece, Writing},
    sight::Sight,
    state::State,
    threats,
    turn::Turn,
    writing::{Prose, carried, links, with_only_those_of},
};

/// Decides one record of the new campaign, and plays it.
type Play<'p> = dyn FnMut(&dyn Fn(&mut Turn) -> Result<()>) -> Result<()> + 'p;

/// Gives the pictures that have to go along.
pub(super) fn take(old: &History, carry: &CarryOver, play: &mut Play) -> Result<HashSet<Id>> {
    let things = Carried::chosen(old, carry)?;
    let pictures = things.pictures();
    let named = old
        .state
        .pictures
        .names
        .values()
        .filter(|(id, _)| pictures.contains(id));
    let named = named
        .cloned()
        .map(|(picture, name)| pictures::Event::PictureNamed { picture, name }.into());
    let events = (things.library().into_iter())
        .chain(named)
        .chain(things.blank_pages())
        .chain(things.objectives())
        .chain(things.threats())
        .chain(things.battles());
    for event in events {
        play(&|turn| turn.emit(event.clone()))?;
    }
    things.notes(play)?;
    things.plans(play)?;
    // Last, since a link that is written before its hidden subject exists shows players its words.
    things.page_texts(play)?;
    Ok(pictures)
}

struct Carried<'a> {
    state: &'a State,
    objectives: IndexMap<&'a Id, objectives::Brief>,
    threats: Vec<(&'a Id, &'a threats::Threat)>,
    battles: Vec<(&'a Id, Arc<battles::Plan>)>,
    notes: Vec<&'a Id>,
    plans: Vec<(&'a Id, &'a prep::Plan)>,
    /// Of all that a link can name there.
    names: HashMap<Target, Text>,
}

impl<'a> Carried<'a> {
    fn chosen(old: &'a History, carry: &CarryOver) -> Result<Self> {
        let (state, keep) = (&old.state, carry.keep.iter().collect::<HashSet<_>>());
        if let Some(unknown) = carry.keep.iter().find(|id| state.stake(id).is_none()) {
            return Err(Error::not_found("objective or threat", unknown).at("keep"));
        }
        let played = state
            .prep
            .played()
            .into_iter()
            .filter(|_| carry.played_plans);
        let plans: Vec<_> = played.chain(state.prep.waiting()).collect();
        let planned = || plans.iter().flat_map(|(_, it)| &it.things.drafts);
        let in_a_plan: HashSet<_> = planned().collect();

        let objectives = state
            .objectives
            .iter()
            .filter(|(id, it)| it.is_draft() || keep.contains(id));
        let objectives: IndexMap<_, _> = objectives
            .map(|(id, it)| (id, rewound::objective(old, id, it)))
            .collect();
        let threats = state
            .threats
            .by_id
            .iter()
            .filter(|(id, it)| it.is_draft() || keep.contains(id));
        let threats: Vec<_> = threats.collect();
        let battles = state
            .battles
            .by_id
            .iter()
            .filter(|(id, it)| it.begun.is_none() || in_a_plan.contains(id));
        let battles: Vec<_> = battles
            .filter_map(|(id, _)| Some((id, rewound::battle(old, id)?)))
            .collect();
        let mut listed = HashSet::new();
        let notes = state.notes.keys().chain(planned());
        let notes = notes
            .filter(|id| state.prepared_note(id).is_some() && listed.insert(*id))
            .collect();

        let names = (state
            .pages
            .iter()
            .map(|(id, it)| (Target::Page(id.clone()), &it.card.name)))
        .chain(
            objectives
                .iter()
                .map(|(id, it)| (Target::Objective(Id::clone(id)), &it.title)),
        )
        .chain(
            threats
                .iter()
                .map(|(id, it)| (Target::Threat(Id::clone(id)), &it.brief.title)),
        )
        .chain(
            battles
                .iter()
                .map(|(id, it)| (Target::Battle(Id::clone(id)), &it.title)),
        )
        .chain(
            plans
                .iter()
                .map(|(id, it)| (Target::Scene(Id::clone(id)), &it.brief.title)),
        );
        let names = names.map(|(target, name)| (target, name.clone())).collect();
        Ok(Self {
            state,
            objectives,
            threats,
            battles,
            notes,
            plans,
            names,
        })
    }

    fn library(&self) -> Vec<AnyEvent> {
        let State {
            house_rules,
            battles,
            ..
        } = self.state;
        let activities =
            house_rules
                .activities
                .iter()
                .map(|(id, it)| house_rules::Event::ActivitySet {
                    activity: id.clone(),
                    name: it.name.clone(),
                    minimum: it.minimum,
                });
        let packs = battles.packs.values().cloned().map(Wargame::PackLoaded);
        let presets = battles.presets.values().cloned().map(Wargame::PresetSaved);
        activities
            .map(AnyEvent::from)
            .chain(packs.chain(presets).map(AnyEvent::from))
            .collect()
    }

    /// Those of the journal's notes and of the Legends stay behind.
    fn pictures(&self) -> HashSet<Id> {
        let (state, pages) = (self.state, self.state.pages.values());
        let notes = self
            .notes
            .iter()
            .filter_map(|id| Some(state.prepared_note(id)?.0));
        let writings = pages
            .clone()
            .flat_map(|it| [&*it.text, &*it.private_notes])
            .chain(notes);
        let shown = writings
            .flat_map(|it| it.iter())
            .filter_map(|piece| match piece {
                Piece::Shows { picture, .. } => Some(picture),
                _ => None,
            });
        let private = (self.objectives.values().map(|it| &it.private_notes))
            .chain(self.threats.iter().map(|(_, it)| &it.brief.private_notes))
            .chain(self.plans.iter().map(|(_, it)| &it.private_notes));
        let monitor = Sight::new(state, &Audience::Monitor);
        let private: Vec<_> = private.map(|text| Prose::of_text(text, monitor)).collect();
        (pages.flat_map(|it| &it.card.picture).chain(shown))
            .chain(private.iter().flat_map(Prose::pictures))
            .cloned()
            .collect()
    }

    fn blank_pages(&self) -> impl Iterator<Item = AnyEvent> {
        self.state.pages.iter().map(|(id, it)| {
            let visibility = self.visibility(Target::Page(id.clone()), it.added);
            let readers = Arc::new(pages::Readers {
                visibility,
                legends: Vec::new(),
            });
            pages::Event::PageAdded {
                page: id.clone(),
                card: it.card.clone(),
                readers,
            }
            .into()
        })
    }

    fn objectives(&self) -> impl Iterator<Item = AnyEvent> {
        self.objectives.iter().map(|(&id, it)| {
            let mut above = self.state.lineage(id).skip(1);
            let brief = objectives::Brief {
                terms: self.state.rules().terms(it.difficulty).clone(),
                legends: Vec::new(),
                parent: above.find(|id| self.objectives.contains_key(id)).cloned(),
                visibility: self.visibility(Target::Objective(id.clone()), 0),
                private_notes: self.private_notes(&it.private_notes),
                ..it.clone()
            };
            objectives::Event::Drafted {
                objective: id.clone(),
                brief: brief.into(),
            }
            .into()
        })
    }

    fn threats(&self) -> impl Iterator<Item = AnyEvent> {
        self.threats
            .iter()
            .map(|&(id, threats::Threat { brief, .. })| {
                let brief = threats::Brief {
                    against: brief
                        .against
                        .clone()
                        .filter(|id| self.objectives.contains_key(id)),
                    visibility: self.visibility(Target::Threat(id.clone()), 0),
                    private_notes: self.private_notes(&brief.private_notes),
                    ..threats::Brief::clone(brief)
                };
                threats::Event::ThreatDrafted {
                    threat: id.clone(),
                    brief: brief.into(),
                }
                .into()
            })
    }

    fn battles(&self) -> impl Iterator<Item = AnyEvent> {
        self.battles.iter().map(|(id, plan)| {
            let mut plan = battles::Plan::clone(plan);
            plan.visibility = self.visibility(Target::Battle(Id::clone(id)), 0);
            plan.engagement = None;
            plan.stakes.retain(|id| {
                self.state
                    .stake(id)
                    .is_some_and(|it| self.names.contains_key(&it.target(id)))
            });
            Wargame::Planned {
                battle: Id::clone(id),
                plan: plan.into(),
            }
            .into()
        })
    }

    fn notes(&self, play: &mut Play) -> Result<()> {
        let notes = self
            .notes
            .iter()
            .filter_map(|&id| Some((id, self.state.prepared_note(id)?)));
        for (id, (writing, visibility)) in notes {
            play(&|turn| {
                let writing = self.writing(turn.state, writing)?;
                turn.emit(notes::Event::NoteDrafted {
                    note: id.clone(),
                    writing,
                    visibility,
                })
            })?;
        }
        Ok(())
    }

    fn plans(&self, play: &mut Play) -> Result<()> {
        for &(id, it) in &self.plans {
            play(&|turn| {
                let drafts = it
                    .things
                    .drafts
                    .iter()
                    .filter(|id| turn.state.can_be_planned(id));
                let plan = NewPlan {
                    id: Some(id.clone()),
                    title: it.brief.title.to_string(),
                    mode: Some(it.brief.mode),
                    visibility: Some(self.visibility(Target::Scene(id.clone()), 0)),
                    private_notes: Some(self.private_notes(&it.private_notes).into()),
                    drafts: Some(drafts.cloned().collect()),
                    pages: Some(it.things.pages.clone()),
                };
                prep::decide::add(turn, plan)
            })?;
        }
        Ok(())
    }

    fn page_texts(&self, play: &mut Play) -> Result<()> {
        let pages = self.state.pages.iter();
        for (id, it) in pages.filter(|(_, it)| !it.text.is_empty() || !it.private_notes.is_empty())
        {
            play(&|turn| {
                let (text, private_notes) = (
                    self.writing(turn.state, &it.text)?.into(),
                    self.writing(turn.state, &it.private_notes)?.into(),
                );
                turn.emit(pages::Event::PageWritten {
                    page: id.clone(),
                    text,
                    noticed: false,
                })?;
                turn.emit(pages::Event::PageAnnotated {
                    page: id.clone(),
                    private_notes,
                })
            })?;
        }
        Ok(())
    }

    fn visibility(&self, target: Target, since: u32) -> Visibility {
        let thing = self.state.thing(&target);
        thing.map_or(Visibility::Secret, |it| {
            rewound::visibility(self.state, &it, since)
        })
    }

    fn private_notes(&self, text: &Text) -> Text {
        carried::retyped_in_private(text, self.state, &self.names).into()
    }

    fn writing(&self, new: &State, old: &Writing) -> Result<Writing> {
        if old.is_empty() {
            return Ok(Writing::default());
        }
        // Among namesakes, its links keep to the ones that they had.
        let goes_along = |it: &&Piece| match it {
            Piece::Names { to: None, .. } => false,
            _ => it.target().is_none_or(|it| self.names.contains_key(it)),
        };
        let already: Vec<_> = old.iter().filter(goes_along).cloned().collect();
        let text = carried::retyped(old, self.state, &self.names);
        let monitor = Sight::new(new, &Audience::Monitor);
        let written = links::write(monitor, "A text", &text, &already)?;
        Ok(with_only_those_of(old, &written))
    }
}
