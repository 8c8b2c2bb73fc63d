//! The game sessions, and the scene that is running.

use serde::Serialize;
use ts_rs::TS;

use super::Mode;
use crate::{
    Campaign,
    kernel::{Id, Visibility},
    sight::Sight,
    state::State,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SessionView {
    pub number: u32,
    pub title: String,
    pub running: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SceneView {
    pub id: Id,
    pub title: String,
    pub mode: Mode,
    pub visibility: Visibility,
}

impl Campaign {
    /// Oldest first.
    pub fn sessions(&self) -> Vec<SessionView> {
        sessions(&self.history.state).collect()
    }
}

pub(crate) fn sessions(state: &State) -> impl DoubleEndedIterator<Item = SessionView> {
    state
        .story
        .sessions
        .iter()
        .map(|(number, session)| SessionView {
            number: *number,
            title: session.title.to_string(),
            running: session.ended.is_none(),
        })
}

pub(crate) fn scene(sight: Sight) -> Option<SceneView> {
    let mut open = sight.state.story.open_scenes();
    let (id, scene) = open.find(|(_, scene)| sight.shows(scene.visibility))?;
    Some(SceneView {
        id: id.clone(),
        title: scene.title.to_string(),
        mode: scene.mode,
        visibility: scene.visibility,
    })
}
