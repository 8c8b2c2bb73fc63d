//! The sentences for an objective's brief: as it is first given, and as it changes.

use rules::Trait;

use super::{
    Teller,
    wording::{closed, listed},
};
use crate::{
    Id, Visibility,
    event::{Brief, Change},
    id::Place,
    view::Span,
};

impl Teller<'_> {
    pub(super) fn begun(&self, title: Span, brief: &Brief, place: Place) -> Vec<Span> {
        let mut text = match brief.legends.len() {
            0 => sentence!["A new objective: "],
            1 => [self.party(&brief.legends), sentence![" takes on "]].concat(),
            _ => [self.party(&brief.legends), sentence![" take on "]].concat(),
        };
        let traits: String = brief
            .traits
            .iter()
            .map(|it| format!(", {}", it.name()))
            .collect();
        text.extend(sentence![
            title,
            format!(" ({}{traits})", brief.difficulty.name())
        ]);
        if let Some(parent) = brief
            .parent
            .as_ref()
            .and_then(|parent| self.objective(parent, place))
        {
            text.extend(sentence![", a step toward ", parent]);
        }
        let deadline = brief
            .deadline
            .as_ref()
            .map(|it| format!(" Deadline: {}", closed(&it.to_string())))
            .unwrap_or_default();
        let cost = if brief.consequence.is_empty() {
            String::new()
        } else {
            format!(" If it fails: {}", closed(&brief.consequence))
        };
        text.push(format!(".{deadline}{cost}").into());
        text
    }

    pub(super) fn changed(&self, title: Span, change: &Change, place: Place) -> Option<Vec<Span>> {
        Some(match change {
            Change::Title(new) => renamed(title, new),
            Change::Difficulty {
                to,
                terms,
                progress,
            } => sentence![
                title,
                format!(
                    " is now {}, at {progress} of {}.",
                    to.name(),
                    terms.segments
                )
            ],
            Change::Traits(traits) if traits.is_empty() => {
                sentence![title, " no longer has any traits."]
            }
            Change::Traits(traits) => {
                sentence![
                    title,
                    format!(
                        " is now {}.",
                        traits
                            .iter()
                            .copied()
                            .map(Trait::name)
                            .collect::<Vec<_>>()
                            .join(" and ")
                    )
                ]
            }
            Change::Consequence(cost) if cost.is_empty() => {
                sentence![title, " no longer has a stated consequence."]
            }
            Change::Consequence(cost) => {
                sentence!["If ", title, format!(" fails now: {}", closed(cost))]
            }
            Change::Deadline(None) => sentence![title, " no longer has a deadline."],
            Change::Deadline(Some(deadline)) => sentence![
                "A new deadline for ",
                title,
                format!(": {}", closed(&deadline.to_string()))
            ],
            Change::Legends(legends) => [
                sentence![title, " now falls to "],
                self.party(legends),
                sentence!["."],
            ]
            .concat(),
            Change::Parent { from, to } => {
                match [to, from].map(|parent| self.objective(parent.as_ref()?, place)) {
                    [Some(parent), _] => sentence![title, " is now a step toward ", parent, "."],
                    [None, Some(parent)] => {
                        sentence![title, " is no longer a step toward ", parent, "."]
                    }
                    [None, None] => return None,
                }
            }
            Change::Visibility(Visibility::Public) if self.sight.is_monitor() => {
                sentence![title, " is revealed."]
            }
            Change::Visibility(visibility) if self.sight.is_monitor() => {
                sentence![title, format!(" is now {}.", visibility.name())]
            }
            Change::Visibility(_) | Change::PrivateNotes(_) => return None,
        })
    }

    pub(super) fn party(&self, legends: &[Id]) -> Vec<Span> {
        let names: Vec<_> = legends
            .iter()
            .filter_map(|id| Some(vec![self.legend(id)?]))
            .collect();
        if names.is_empty() {
            sentence!["nobody"]
        } else {
            listed(names)
        }
    }
}

pub(super) fn renamed(title: Span, new: &str) -> Vec<Span> {
    let new = Span {
        text: new.to_owned(),
        ..title.clone()
    };
    sentence![title, " becomes ", new, "."]
}
