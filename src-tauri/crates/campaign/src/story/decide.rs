//! Starting and ending game sessions and scenes.

use super::{Event, Mode, Scene, Story};
use crate::{
    corrections,
    history::{between, event_at},
    kernel::{At, EntryId, Error, Id, Result, Text, Visibility, check, limits},
    legends::{self, Presence},
    objectives::{CountedBy, decide::pass},
    record::{AnyEvent, Record},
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
    let (number, _) = running.ok_or_else(|| Error::not_allowed("No game session is running."))?;
    end_scenes(turn, |_, _| true)?;
    pass(turn, CountedBy::Sessions)?;

    let absent = turn
        .state
        .legends
        .iter()
        .filter(|(_, legend)| legend.presence == Presence::Absent);
    for legend in absent.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
        legends::decide::set_presence(turn, legend, Presence::Present)?;
    }
    turn.emit(Event::SessionEnded {
        number,
        tally: None,
    })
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

pub fn hide_scene(turn: &mut Turn, entry: String) -> Result<()> {
    let heading: EntryId = entry.parse()?;
    let Some((_, AnyEvent::Story(Event::SceneStarted { scene: id, .. }))) =
        event_at(turn.done, heading.first)
    else {
        return Err(Error::not_found("scene’s heading", heading));
    };
    let scene = turn.state.story.scenes[id].clone();
    let visibility = Visibility::Secret;
    if scene.visibility != visibility {
        turn.emit(Event::SceneEdited {
            scene: id.clone(),
            title: scene.title,
            visibility,
        })?;
    }
    let records = between(
        turn.done,
        scene.started.0..=scene.ended.map_or(u32::MAX, |at| at.0),
    );
    for (entry, event) in records.iter().flat_map(Record::positioned) {
        if turn
            .state
            .visibility_of(entry, event)
            .is_some_and(|now| now != visibility)
        {
            turn.emit(corrections::Event::EntryShown { entry, visibility })?;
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
