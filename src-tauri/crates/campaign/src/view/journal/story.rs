//! The entries for game sessions, scenes, notes and free rolls.

use super::{
    Entry, EntryKind, RollTold, Teller,
    wording::{closed, listed},
};
use crate::{
    Id, Mode, Target, Visibility,
    event::{Event, Tally},
    id::Place,
    view::{Prose, Seen, Span},
};

/// More than this is not read aloud or taken in at a glance.
const LONGEST_LIST: usize = 12;

impl Teller<'_> {
    pub(super) fn story_entry(&self, place: Place, event: &Event) -> Option<Entry> {
        let state = self.sight.state;
        Some(match event {
            Event::SessionStarted { number, .. } => {
                let last = state
                    .sessions
                    .get(&(number - 1))
                    .and_then(|session| session.ended.as_ref());
                // The recap is read to the whole table, so even the Monitor's holds no secret.
                let lines = last
                    .map(|(ended, tally)| self.aloud().recap(number - 1, tally, *ended))
                    .unwrap_or_default();
                Entry {
                    lines,
                    ..Entry::saying(
                        EntryKind::SessionStarted,
                        sentence![state.sessions.get(number)?.title.as_str()],
                    )
                }
            }
            Event::SessionEnded { number, tally } => {
                let text = sentence![format!("Game session {number} ends.")];
                Entry {
                    lines: self.summary(*number, tally, place),
                    ..Entry::saying(EntryKind::SessionEnded, text)
                }
            }
            Event::SceneStarted { scene: id, .. } => {
                let scene = state
                    .scenes
                    .get(id)
                    .filter(|scene| self.sight.shows(scene.visibility))?;
                let link = Some(Target::Battle(id.clone()))
                    .filter(|battle| scene.mode == Mode::Battle && self.sight.sees_target(battle));
                Entry {
                    mode: Some(scene.mode),
                    ..Entry::saying(
                        EntryKind::Scene,
                        vec![Span {
                            text: scene.title.to_string(),
                            link,
                        }],
                    )
                }
            }
            Event::Noted { writing, .. } => {
                let note = Prose::seen(state.rewriting(place).unwrap_or(writing), self.sight);
                Entry {
                    note: Some(note),
                    ..Entry::saying(EntryKind::Note, Vec::new())
                }
            }
            Event::Rolled {
                dice, total, faces, ..
            } => {
                let plain = faces.is_empty() || *faces == format!("[{total}]");
                let why = if plain {
                    format!("{dice} gives {total}")
                } else {
                    format!("{dice} gives {total}, from {faces}")
                };
                let text = sentence![format!("A roll of {why}.")];
                Entry::saying(EntryKind::Roll, text).rolling(RollTold {
                    dice: dice.to_string(),
                    total: Some(*total),
                    outcome: None,
                    why,
                })
            }
            Event::Wargame(event) => self.sight.battle_entry(place, event)?,
            Event::RulesChanged(_) => Entry::saying(
                EntryKind::Rules,
                sentence!["The house rules change, for play from here on."],
            ),
            _ => return None,
        })
    }

    fn summary(&self, session: u32, tally: &Tally, place: Place) -> Vec<Vec<Span>> {
        let lists = [
            ("Won: ", self.titles(tally.won.iter(), place)),
            (
                "Lost: ",
                self.titles(tally.lost.iter().map(|(id, _)| id), place),
            ),
            ("In battle: ", self.battles(session)),
            ("Left hanging: ", self.hanging(tally, place)),
        ];
        lists
            .into_iter()
            .filter_map(|(opening, items)| list(opening, items))
            .collect()
    }

    /// Ends an item of a list with its standing and, for the Monitor, with how it is hidden:
    /// a summary looks like the recap, but must not be read aloud.
    fn bracketed(&self, mut item: Vec<Span>, standing: Option<String>) -> Vec<Span> {
        let state = self.sight.state;
        let visibility = match item.first().and_then(|title| title.link.as_ref()) {
            Some(Target::Objective(id)) => state.objectives.get(id).map(|it| it.brief.visibility),
            Some(Target::Battle(id)) => state.scenes.get(id).map(|it| it.visibility),
            _ => None,
        };
        let hidden = visibility.filter(|it| *it != Visibility::Public && self.sight.is_monitor());
        let hidden = hidden.map(|it| it.name().to_owned());
        let words: Vec<_> = standing.into_iter().chain(hidden).collect();
        item.extend((!words.is_empty()).then(|| format!(" ({})", words.join(", ")).into()));
        item
    }

    fn recap(&self, session: u32, tally: &Tally, place: Place) -> Vec<Vec<Span>> {
        let won = list(
            "Last time, the Legends did what they set out to do: ",
            self.titles(tally.won.iter(), place),
        );
        let mut lines: Vec<_> = won.into_iter().collect();
        let lost = tally
            .lost
            .iter()
            .filter_map(|(id, cost)| Some((self.objective(id, place)?, self.is_whole(id), cost)));
        for (title, whole, cost) in lost.take(LONGEST_LIST) {
            let opening = if lines.is_empty() { "Last time, " } else { "" };
            let cost = if whole && !cost.is_empty() {
                format!(", and this was the price: {}", closed(cost))
            } else {
                ".".to_owned()
            };
            lines.push(sentence![opening, title, format!(" failed{cost}")]);
        }
        lines.extend(list("In battle, ", self.battles(session)));
        lines.extend(list("Still ahead: ", self.hanging(tally, place)));
        lines
    }

    fn titles<'t>(&self, ids: impl Iterator<Item = &'t Id>, place: Place) -> Vec<Vec<Span>> {
        ids.filter_map(|id| Some(self.bracketed(vec![self.objective(id, place)?], None)))
            .collect()
    }

    fn battles(&self, session: u32) -> Vec<Vec<Span>> {
        let battles = self.sight.battles_of(session).into_iter();
        battles.map(|went| self.bracketed(went, None)).collect()
    }

    fn hanging(&self, tally: &Tally, place: Place) -> Vec<Vec<Span>> {
        let hanging = tally.hanging.iter().filter_map(|(id, progress, segments)| {
            let standing = self
                .is_whole(id)
                .then(|| format!("{progress} of {segments}"));
            Some(self.bracketed(vec![self.objective(id, place)?], standing))
        });
        hanging.collect()
    }

    fn is_whole(&self, id: &Id) -> bool {
        matches!(self.sight.objective(id), Some((_, Seen::Whole)))
    }
}

fn list(opening: &str, mut items: Vec<Vec<Span>>) -> Option<Vec<Span>> {
    if items.len() > LONGEST_LIST + 1 {
        let more = items.split_off(LONGEST_LIST).len();
        items.push(sentence![format!("{more} more")]);
    }
    (!items.is_empty()).then(|| [sentence![opening], listed(items), sentence!["."]].concat())
}
