//! Starting and ending game sessions and scenes.

use std::sync::Arc;

use super::{Event, Mode, Scene, Story, Tally};
use crate::{
    kernel::{At, Error, Id, Position, Result, Text, Visibility, check, limits},
    legends::{self, Presence},
    objectives::{CountedBy, decide::pass},
    state::State,
    turn::{Decide, Turn},
};

impl Decide for Story {}

pub fn start_session(turn: &mut Turn, title: Option<String>) -> Result<()> {
    let title = session_title(&title.unwrap_or_default()).at("title")?;
    if turn.state.story.running_session().is_some() {
        end_session(turn)?;
    }
    end_scenes(turn, |_, _| true)?;
    let number = turn.state.story.sessions.len() as u32 + 1;
    turn.emit(Event::SessionStarted { number, title })
}

pub fn end_session(turn: &mut Turn) -> Result<()> {
    let running = turn.state.story.running_session();
    let (number, session) =
        running.ok_or_else(|| Error::not_allowed("No game session is running."))?;
    let started = session.started;
    end_scenes(turn, |_, _| true)?;
    pass(turn, CountedBy::Sessions)?;
    let tally = Arc::new(tally(turn.state, started));
    let absent = turn
        .state
        .legends
        .iter()
        .filter(|(_, legend)| legend.presence == Presence::Absent);
    for legend in absent.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
        legends::decide::set_presence(turn, legend, Presence::Present)?;
    }
    turn.emit(Event::SessionEnded { number, tally })
}

fn tally(state: &State, since: Position) -> Tally {
    let (mut won, mut lost, mut hanging) = (Vec::new(), Vec::new(), Vec::new());
    for (id, it) in state.objectives.iter().filter(|(_, it)| !it.is_draft()) {
        match it.ended {
            None => hanging.push((id.clone(), it.progress, it.brief.terms.segments)),
            Some((at, _)) if at < since => {}
            Some((_, ending)) if ending.is_completion() => won.push(id.clone()),
            Some(_) => lost.push((id.clone(), it.brief.consequence.clone())),
        }
    }
    Tally { won, lost, hanging }
}

pub fn start_scene(
    turn: &mut Turn,
    title: String,
    mode: Option<Mode>,
    visibility: Option<Visibility>,
) -> Result<()> {
    let scene = Id::random(turn.rng);
    let (title, visibility) = (scene_title(&title).at("title")?, check::shown(visibility)?);
    open_scene(turn, scene, title, mode.unwrap_or_default(), visibility)
}

/// A secret scene is an aside. Were it to end the public scene or run a deadline down,
/// the players would see that it had happened.
pub fn open_scene(
    turn: &mut Turn,
    scene: Id,
    title: Text,
    mode: Mode,
    visibility: Visibility,
) -> Result<()> {
    end_scenes(turn, |_, open| {
        visibility == Visibility::Public || open.visibility == Visibility::Secret
    })?;
    turn.emit(Event::SceneStarted {
        scene,
        title,
        mode,
        visibility,
    })
}

pub fn end_scene(turn: &mut Turn) -> Result<()> {
    let current = turn
        .state
        .story
        .open_scenes()
        .next()
        .map(|(id, _)| id.clone());
    let current = current.ok_or_else(|| Error::not_allowed("No scene is running."))?;
    end_scenes(turn, |id, _| *id == current)
}

pub fn end_scenes(turn: &mut Turn, which: impl Fn(&Id, &Scene) -> bool) -> Result<()> {
    let ending = turn
        .state
        .story
        .open_scenes()
        .filter(|(id, scene)| which(id, scene));
    let ending: Vec<_> = ending
        .map(|(id, scene)| (id.clone(), scene.visibility))
        .collect();
    for (scene, visibility) in ending {
        turn.emit(Event::SceneEnded { scene })?;
        if visibility == Visibility::Public {
            pass(turn, CountedBy::Scenes)?;
        }
    }
    Ok(())
}

pub fn session_title(title: &str) -> Result<Text> {
    check::line("A game session's title", title, limits::TITLE)
}

pub fn scene_title(title: &str) -> Result<Text> {
    check::title("A scene's title", title)
}
