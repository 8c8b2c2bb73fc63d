//! What the journal may tell of game sessions and scenes.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Mode, Story, Tally};
use crate::{
    battles,
    journal::{Tell, Teller},
    kernel::{Id, Position, Target, Visibility},
    record::Record,
    writing::Span,
};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
#[ts(export, rename = "StoryFact")]
pub enum Fact {
    /// `recap` is of the game session before, and holds only what every player may hear.
    SessionStarted {
        number: u32,
        title: String,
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

/// What a game session won, lost and left hanging.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Summary {
    pub won: Vec<Listed>,
    pub lost: Vec<Listed>,
    pub battles: Vec<Listed>,
    pub hanging: Vec<Listed>,
}

/// An objective or a battle in a summary.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Listed {
    pub name: Span,
    /// For the Monitor, how it is hidden: a summary looks like the recap, but must not be read aloud.
    pub hidden: Option<Visibility>,
    /// A hanging objective's progress and segments.
    pub standing: Option<(u8, u8)>,
    /// A lost objective's.
    pub consequence: Option<String>,
    /// The army that won a battle. `null` for a draw.
    pub winner: Option<String>,
}

impl Tell for Story {
    type Fact = Fact;

    fn fact(teller: &Teller, _: &Record, at: Position, event: &Event) -> Option<Fact> {
        let story = &teller.sight.state.story;
        Some(match event {
            Event::SessionStarted { number, .. } => {
                let last = story
                    .sessions
                    .get(&(number - 1))
                    .and_then(|it| it.ended.as_ref());
                // The recap is read to everyone, so even the Monitor's holds no secret.
                let recap =
                    last.map(|(ended, tally)| summary(&teller.aloud(), number - 1, tally, *ended));
                Fact::SessionStarted {
                    number: *number,
                    title: story.sessions.get(number)?.title.to_string(),
                    recap: recap.unwrap_or_default().into(),
                }
            }
            Event::SessionEnded { number, tally } => Fact::SessionEnded {
                number: *number,
                summary: summary(teller, *number, tally, at).into(),
            },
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

fn summary(teller: &Teller, session: u32, tally: &Tally, at: Position) -> Summary {
    let sight = teller.sight;
    let listed = |name: Span| {
        let thing = name
            .link
            .as_ref()
            .filter(|_| sight.is_monitor())
            .and_then(|it| sight.thing(it));
        let hidden = thing
            .map(|it| it.access.visibility)
            .filter(|it| *it != Visibility::Public);
        Listed {
            name,
            hidden,
            standing: None,
            consequence: None,
            winner: None,
        }
    };
    let objective = |id: &Id| teller.objective(id, at).map(listed);
    let lost = tally.lost.iter().filter_map(|(id, cost)| {
        let consequence = (sight.sees_whole(id) && !cost.is_empty()).then(|| cost.to_string());
        Some(Listed {
            consequence,
            ..objective(id)?
        })
    });
    let hanging = tally.hanging.iter().filter_map(|(id, progress, segments)| {
        let standing = sight.sees_whole(id).then_some((*progress, *segments));
        Some(Listed {
            standing,
            ..objective(id)?
        })
    });
    let battles = battles::facts::decided_in(teller, session);
    Summary {
        won: tally.won.iter().filter_map(objective).collect(),
        lost: lost.collect(),
        battles: battles
            .map(|(name, winner)| Listed {
                winner,
                ..listed(name)
            })
            .collect(),
        hanging: hanging.collect(),
    }
}
