//! Game sessions, scenes, notes and free rolls.

use std::sync::Arc;

use rules::Dice;

use super::{Turn, check, links};
use crate::{
    CountedBy, Error, Id, Mode, Presence, Result, Visibility,
    event::{Event, Tally},
    limits,
    state::Scene,
    words::Text,
};

impl Turn<'_> {
    pub(super) fn start_session(&mut self, title: Option<String>) -> Result<()> {
        let title = session_title(&title.unwrap_or_default())?;
        if self.state.running_session().is_some() {
            self.end_session()?;
        }
        self.end_scenes(|_, _| true)?;
        self.emit(Event::SessionStarted {
            number: self.state.sessions.len() as u32 + 1,
            title,
        })
    }

    pub(super) fn end_session(&mut self) -> Result<()> {
        let (number, session) = self
            .state
            .running_session()
            .ok_or_else(|| Error::not_allowed("No game session is running."))?;
        let started = session.started;
        self.end_scenes(|_, _| true)?;
        self.pass(CountedBy::Sessions)?;
        let mut tally = Tally {
            won: Vec::new(),
            lost: Vec::new(),
            hanging: Vec::new(),
        };
        for (id, objective) in self
            .state
            .objectives
            .iter()
            .filter(|(_, it)| !it.is_draft())
        {
            match objective.ended {
                None => tally.hanging.push((
                    id.clone(),
                    objective.progress,
                    objective.brief.terms.segments,
                )),
                Some((place, _)) if place < started => {}
                Some((_, ending)) if ending.is_completion() => tally.won.push(id.clone()),
                Some(_) => tally
                    .lost
                    .push((id.clone(), objective.brief.consequence.clone())),
            }
        }
        let absent = self
            .state
            .legends
            .iter()
            .filter(|(_, legend)| legend.presence == Presence::Absent);
        for legend in absent.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.set_presence(&legend, Presence::Present)?;
        }
        self.emit(Event::SessionEnded {
            number,
            tally: Arc::new(tally),
        })
    }

    pub(super) fn start_plain_scene(
        &mut self,
        title: &str,
        mode: Option<Mode>,
        visibility: Option<Visibility>,
    ) -> Result<()> {
        let scene = Id::random(self.rng);
        self.start_scene(
            scene,
            scene_title(title)?,
            mode.unwrap_or_default(),
            check::shown(visibility)?,
        )
    }

    /// A secret scene is an aside. Were it to end the public scene or run a deadline down,
    /// the players would see that it had happened.
    pub fn start_scene(
        &mut self,
        scene: Id,
        title: Text,
        mode: Mode,
        visibility: Visibility,
    ) -> Result<()> {
        self.end_scenes(|_, open| {
            visibility == Visibility::Public || open.visibility == Visibility::Secret
        })?;
        self.emit(Event::SceneStarted {
            scene,
            title,
            mode,
            visibility,
        })
    }

    pub(super) fn end_scene(&mut self) -> Result<()> {
        let current = self.state.open_scenes().next().map(|(id, _)| id.clone());
        let current = current.ok_or_else(|| Error::not_allowed("No scene is running."))?;
        self.end_scenes(|id, _| *id == current)
    }

    pub fn end_scenes(&mut self, which: impl Fn(&Id, &Scene) -> bool) -> Result<()> {
        let ending = self
            .state
            .open_scenes()
            .filter(|(id, scene)| which(id, scene));
        let ending: Vec<_> = ending
            .map(|(id, scene)| (id.clone(), scene.visibility))
            .collect();
        for (scene, visibility) in ending {
            self.emit(Event::SceneEnded { scene })?;
            if visibility == Visibility::Public {
                self.pass(CountedBy::Scenes)?;
            }
        }
        Ok(())
    }

    pub(super) fn note(&mut self, text: &str, visibility: Option<Visibility>) -> Result<()> {
        let writing = links::resolve(self.state, text, &[])?;
        self.emit(Event::Noted {
            writing,
            visibility: check::shown(visibility)?,
        })
    }

    pub(super) fn draft_note(
        &mut self,
        id: Option<Id>,
        text: &str,
        visibility: Option<Visibility>,
    ) -> Result<()> {
        let old = id
            .as_ref()
            .and_then(|id| self.state.draft_notes.get(id))
            .cloned();
        let rewriting = old.is_some();
        let note = self.new_id(id, |state, id| !rewriting && state.is_id_taken(id))?;
        let writing = links::resolve(
            self.state,
            text,
            old.as_ref().map_or(&[], |old| &old.writing),
        )?;
        let visibility = check::shown(visibility.or(old.map(|old| old.visibility)))?;
        self.emit(Event::NoteDrafted {
            note,
            writing,
            visibility,
        })
    }

    pub(super) fn roll(
        &mut self,
        dice: &str,
        total: Option<i32>,
        reason: Text,
        visibility: Visibility,
    ) -> Result<()> {
        let dice: Dice = dice.parse()?;
        let (total, faces) = match total {
            Some(total) => (dice.check_total(total)?, Text::default()),
            None => dice
                .roll(self.rng)
                .map(|rolled| (rolled.total, rolled.faces.into()))?,
        };
        let dice = check::line("Dice", &dice.to_string(), limits::TITLE)?;
        self.emit(Event::Rolled {
            dice,
            total,
            faces,
            reason,
            visibility,
        })
    }
}

pub(super) fn session_title(title: &str) -> Result<Text> {
    check::line("A game session's title", title, limits::TITLE)
}

pub(super) fn scene_title(title: &str) -> Result<Text> {
    check::title("A scene's title", title)
}
