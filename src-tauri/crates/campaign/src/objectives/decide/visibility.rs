//! Who sees an objective: the level that it starts with, hiding it, and revealing it.

use super::change;
use crate::{
    kernel::{Error, Id, Result, Visibility},
    objectives::{Change, Event, NewObjective},
    players,
    state::State,
    turn::Turn,
};

/// The visibility and the Legends of a new objective that names none: its parent's, or those of
/// the private proposal that it accepts, whichever is narrower.
pub fn inherited(state: &State, new: &NewObjective) -> Result<(Visibility, Vec<Id>)> {
    let (mut visibility, mut legends) = (Visibility::Public, Vec::new());
    if let Some(parent) = &new.parent {
        visibility = state.objective(parent)?.brief.visibility;
        legends = personal_to(state, parent);
    }
    let proposal = new
        .proposal
        .as_ref()
        .map(|id| players::decide::unanswered(state, id));
    if let Some(private) = proposal.transpose()?.filter(|it| it.personal) {
        visibility = visibility.max(Visibility::Personal);
        legends = vec![private.legend.clone()];
    }
    Ok((visibility, legends))
}

/// The Legends of an objective that is personal, or was until it was hidden.
fn personal_to(state: &State, id: &Id) -> Vec<Id> {
    let personal = state
        .lineage(id)
        .take_while(|id| state.level_when_seen(id) == Visibility::Personal);
    let mut legends = personal.filter_map(|id| Some(&state.objectives.get(id)?.brief.legends));
    legends
        .find(|it| !it.is_empty())
        .cloned()
        .unwrap_or_default()
}

pub fn hide(turn: &mut Turn, id: Id) -> Result<()> {
    change(turn, &id, Change::Visibility(Visibility::Secret))
}

pub fn reveal(turn: &mut Turn, id: Id, history: Option<bool>) -> Result<()> {
    let hidden = turn.state.objective(&id)?.clone();
    if hidden.brief.visibility != Visibility::Secret {
        return Err(Error::not_allowed(format!(
            "“{}” is not hidden.",
            hidden.brief.title
        )));
    }
    let level = turn.state.level_when_seen(&id);
    if hidden.brief.legends.is_empty()
        && turn
            .state
            .last_shown_as(&hidden.thing(&id).target)
            .is_none()
    {
        // A step that was born hidden under a personal parent.
        let legends = personal_to(turn.state, &id);
        change(turn, &id, Change::Legends(legends))?;
    }
    change(turn, &id, Change::Visibility(level))?;
    let (brief, objective) = (turn.state.objective(&id)?.brief.clone(), id);
    match history {
        Some(false) if !hidden.is_draft() => turn.emit(Event::ToldFromNowOn {
            objective,
            brief,
            progress: hidden.progress,
            ending: hidden.ended.map(|(_, ending)| ending),
        }),
        _ if hidden.told_from.is_some() => turn.emit(Event::HistoryShown { objective }),
        _ => Ok(()),
    }
}
