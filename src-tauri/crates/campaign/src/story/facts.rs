//! What the journal may tell of game sessions and scenes.

mod hanging;
mod summary;

pub(crate) use hanging::LastHanging;

use jiff::civil::Date;
use serde::Serialize;
use summary::summary;
pub use summary::{List, Listed, Summary};
use ts_rs::TS;

use super::{Event, Mode, Story};
use crate::{
    journal::{Tell, Teller},
    kernel::{Position, Target},
    record::Record,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "StoryFact")]
pub enum Fact {
    /// `recap` is of all play since the last game session started, and holds only what every player may hear.
    SessionStarted {
        number: u32,
        title: String,
        /// As the Monitor gave it.
        #[ts(type = "string | null")]
        date: Option<Date>,
        recap: Box<Summary>,
    },
    SessionEnded {
        number: u32,
        summary: Box<Summary>,
    },
    SceneStarted {
        scene: Span,
        mode: Mode,
    },
}

impl Tell for Story {
    type Fact = Fact;

    fn fact(teller: &Teller, _: &Record, at: Position, event: &Event) -> Option<Fact> {
        let story = &teller.sight.state.story;
        Some(match event {
            Event::SessionStarted { number, .. } => {
                let last = story.sessions.get(&(number - 1));
                // The recap is read to everyone, so even the Monitor's holds no secret.
                let recap = last.map(|last| summary(&teller.aloud(), last.started, at));
                Fact::SessionStarted {
                    number: teller.sight.state.dating(*number).number,
                    title: story.sessions.get(number)?.title.to_string(),
                    date: teller.sight.state.dating(*number).date,
                    recap: recap.unwrap_or_default().into(),
                }
            }
            Event::SessionEnded { number, .. } => {
                // What ended between two game sessions counts toward the next.
                let last = story.sessions.get(&(number - 1)).and_then(|it| it.ended);
                let since = last.unwrap_or(story.sessions.get(number)?.started);
                Fact::SessionEnded {
                    number: teller.sight.state.dating(*number).number,
                    summary: summary(teller, since, at).into(),
                }
            }
            Event::SceneStarted { scene: id, .. } => {
                let scene = story
                    .scenes
                    .get(id)
                    .filter(|scene| teller.sight.shows(scene.visibility))?;
                let link = (scene.mode == Mode::Battle).then(|| Target::Battle(id.clone()));
                let text = scene.title.to_string();
                Fact::SceneStarted {
                    scene: Span { text, link },
                    mode: scene.mode,
                }
            }
            _ => return None,
        })
    }
}
