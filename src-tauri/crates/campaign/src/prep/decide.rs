//! Planning scenes, ordering them and starting one.

use std::sync::Arc;

use super::{Brief, Event, NewPlan, Plan, PlanEdit, Prep, Things};
use crate::{
    battles, drafts,
    kernel::{At, Error, Id, Result, check},
    notes, pages,
    record::AnyEvent,
    state::State,
    story::{self, Mode},
    turn::{Decide, Turn},
};

/// Plans that have not been started.
const MOST_WAITING: usize = 500;
/// Drafts of one plan, and again its pages.
const MOST_THINGS: usize = 100;

impl Decide for Prep {
    fn put_into_play(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        turn.state.prep.plans.get(draft)?;
        Some(start(turn, draft))
    }

    fn discard_draft(turn: &mut Turn, draft: &Id) -> Option<Result<()>> {
        turn.state.prep.plans.get(draft)?;
        Some(remove(turn, draft.clone()))
    }

    fn follow_up(turn: &mut Turn) -> Result<()> {
        if turn.state.prep.plans.is_empty() {
            return Ok(());
        }
        keep_told_note(turn)?;
        forget_what_is_gone(turn)
    }
}

pub fn add(turn: &mut Turn, new: NewPlan) -> Result<()> {
    check::room(
        "planned scenes",
        turn.state.prep.order().len(),
        MOST_WAITING,
    )?;
    let plan = turn.new_id(new.id, State::is_id_taken)?;
    let brief = Arc::new(Brief {
        title: story::decide::scene_title(&new.title).at("title")?,
        mode: new.mode.unwrap_or_default(),
        visibility: check::shown(new.visibility)?,
    });
    turn.emit(Event::PlanMade {
        plan: plan.clone(),
        brief,
    })?;
    annotate(turn, &plan, new.private_notes)?;
    fill(turn, &plan, new.drafts, new.pages)
}

pub fn edit(turn: &mut Turn, edit: PlanEdit) -> Result<()> {
    let (plan, old) = (&edit.plan, turn.state.plan(&edit.plan)?.brief.clone());
    let brief = Arc::new(Brief {
        title: story::decide::scene_title(edit.title.as_deref().unwrap_or(&old.title))
            .at("title")?,
        mode: edit.mode.unwrap_or(old.mode),
        visibility: check::shown(edit.visibility.or(Some(old.visibility)))?,
    });
    if brief != old {
        waiting(
            turn.state,
            plan,
            "only its notes, drafts and pages can be changed here",
        )?;
        turn.emit(Event::PlanEdited {
            plan: plan.clone(),
            brief,
        })?;
    }
    annotate(turn, plan, edit.private_notes)?;
    fill(turn, plan, edit.drafts, edit.pages)
}

pub fn reorder(turn: &mut Turn, plan: Id, before: Option<Id>) -> Result<()> {
    let no_place = "it has no place in the order";
    waiting(turn.state, &plan, no_place)?;
    if let Some(next) = &before {
        waiting(turn.state, next, no_place).at("before")?;
    }
    let mut behind = turn.state.prep.order().iter().skip_while(|id| **id != plan);
    if before.as_ref() == Some(&plan) || behind.nth(1) == before.as_ref() {
        return Ok(());
    }
    turn.emit(Event::PlanMoved { plan, before })
}

pub fn remove(turn: &mut Turn, plan: Id) -> Result<()> {
    turn.state.plan(&plan)?;
    turn.emit(Event::PlanRemoved { plan })
}

fn start(turn: &mut Turn, id: &Id) -> Result<()> {
    let Plan { brief, things, .. } = waiting(turn.state, id, "it cannot start again")?.clone();
    turn.emit(Event::PlanStarted { plan: id.clone() })?;
    // A battle is a scene already. Two scenes for one fight would run deadlines down twice.
    let battle = things.drafts.iter().find(|id| {
        let battle = turn.state.battles.by_id.get(*id);
        battle.is_some_and(|it| {
            it.begun.is_none()
                && it.plan.engagement.is_none()
                && it.plan.visibility == brief.visibility
        })
    });
    match battle.filter(|_| brief.mode == Mode::Battle) {
        Some(battle) => battles::decide::begin_drafted_battle(turn, battle.clone()),
        None => story::decide::open_scene(
            turn,
            id.clone(),
            brief.title.clone(),
            brief.mode,
            brief.visibility,
        ),
    }
}

fn waiting<'a>(state: &'a State, id: &Id, or_else: &str) -> Result<&'a Plan> {
    let plan = state.plan(id)?;
    if plan.started.is_some() {
        let title = &plan.brief.title;
        return Err(Error::not_allowed(format!(
            "“{title}” has been put into play, so {or_else}."
        )));
    }
    Ok(plan)
}

fn annotate(turn: &mut Turn, plan: &Id, typed: Option<String>) -> Result<()> {
    let Some(typed) = typed else { return Ok(()) };
    let private_notes = check::passage("A private note", &typed).at("private_notes")?;
    if private_notes == turn.state.plan(plan)?.private_notes {
        return Ok(());
    }
    turn.emit(Event::PlanAnnotated {
        plan: plan.clone(),
        private_notes,
    })
}

fn fill(turn: &mut Turn, plan: &Id, drafts: Option<Vec<Id>>, pages: Option<Vec<Id>>) -> Result<()> {
    let (state, old) = (&*turn.state, turn.state.plan(plan)?.things.clone());
    let drafts = drafts.unwrap_or_else(|| old.drafts.clone());
    let pages = pages.unwrap_or_else(|| old.pages.clone());
    let things = Arc::new(Things {
        drafts: listed("draft", drafts, |id| state.can_be_planned(id)).at("drafts")?,
        pages: listed("page", pages, |id| state.pages.contains_key(id)).at("pages")?,
    });
    if things == old {
        return Ok(());
    }
    turn.emit(Event::PlanFilled {
        plan: plan.clone(),
        things,
    })
}

fn listed(kind: &str, given: Vec<Id>, exists: impl Fn(&Id) -> bool) -> Result<Vec<Id>> {
    let mut kept = Vec::new();
    for id in given {
        if !exists(&id) {
            return Err(Error::not_found(kind, id));
        }
        if !kept.contains(&id) {
            check::room(&format!("{kind}s in a plan"), kept.len(), MOST_THINGS)?;
            kept.push(id);
        }
    }
    Ok(kept)
}

fn keep_told_note(turn: &mut Turn) -> Result<()> {
    let [
        AnyEvent::Drafts(drafts::Event::DraftDiscarded { draft }),
        AnyEvent::Notes(notes::Event::Noted {
            writing,
            visibility,
            ..
        }),
        ..,
    ] = turn.events()
    else {
        return Ok(());
    };
    if !turn
        .state
        .prep
        .plans
        .values()
        .any(|it| it.things.drafts.contains(draft))
    {
        return Ok(());
    }
    turn.emit(Event::PlanNoteTold {
        note: draft.clone(),
        writing: writing.clone(),
        visibility: *visibility,
    })
}

/// Its id is free again, and whatever takes it next must not turn up in the plan.
fn forget_what_is_gone(turn: &mut Turn) -> Result<()> {
    let removes = |event: &AnyEvent| match event {
        AnyEvent::Pages(event) => matches!(event, pages::Event::PageRemoved { .. }),
        AnyEvent::Battles(battles::Event::Wargame(it)) => {
            matches!(**it, battles::Wargame::CalledOff { .. })
        }
        AnyEvent::Threats(event) => matches!(event, crate::threats::Event::ThreatDiscarded { .. }),
        _ => matches!(event, AnyEvent::Drafts(_)),
    };
    if !turn.events().iter().any(removes) {
        return Ok(());
    }
    let state = &*turn.state;
    let emptied = state.prep.plans.iter().filter_map(|(plan, it)| {
        let mut things = Things::clone(&it.things);
        things.drafts.retain(|id| state.can_be_planned(id));
        things.pages.retain(|id| state.pages.contains_key(id));
        (things != *it.things).then(|| Event::PlanFilled {
            plan: plan.clone(),
            things: things.into(),
        })
    });
    let emptied: Vec<_> = emptied.collect();
    emptied.into_iter().try_for_each(|event| turn.emit(event))
}
