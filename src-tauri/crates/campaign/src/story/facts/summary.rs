//! What a stretch of play won, lost and left hanging, told from the events so that it stays true.

use serde::Serialize;
use ts_rs::TS;

use super::hanging::{Hanging, is_told, played};
use crate::{
    journal::Teller,
    kernel::{Id, Position, Target, Visibility},
    objectives::{self, Deadline},
    state::State,
    threats::{self, ThreatStatus},
    writing::Span,
};

/// More than this is not read aloud or taken in at a glance.
const LONGEST_LIST: usize = 12;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Summary {
    pub won: List,
    pub lost: List,
    pub battles: List,
    pub hanging: List,
    /// The hanging objectives whose time is running.
    pub deadlines: Vec<Listed>,
    /// These three are threats.
    pub happened: List,
    pub averted: List,
    pub looming: List,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export, rename = "SummaryList")]
pub struct List {
    pub items: Vec<Listed>,
    /// How many are left unnamed.
    pub more: u32,
}

/// An objective, a threat or a battle in a summary.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Listed {
    pub name: Span,
    /// For the Monitor, how it is hidden: a summary looks like the recap, but must not be read aloud.
    pub hidden: Option<Visibility>,
    /// The progress and segments of what is still open.
    pub standing: Option<(u8, u8)>,
    pub deadline: Option<Deadline>,
    /// Of a lost objective, or a threat that happened.
    pub consequence: Option<String>,
    /// The army that won a battle. `null` for a draw.
    pub winner: Option<String>,
}

impl List {
    fn of<T>(
        all: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        listed: impl Fn(T) -> Option<Listed>,
    ) -> Self {
        let all = all.into_iter();
        // "And 1 more" would be no shorter than its name.
        let named = if all.len() > LONGEST_LIST + 1 {
            LONGEST_LIST
        } else {
            all.len()
        };
        Self {
            more: (all.len() - named) as u32,
            items: all.take(named).filter_map(listed).collect(),
        }
    }
}

/// What ended after `since`, and what was open `at` the start or the end of a game session.
pub(super) fn summary(teller: &Teller, since: Position, at: Position) -> Summary {
    let (sight, state) = (teller.sight, teller.sight.state);
    let stood = |place: &usize| {
        let (id, objective) = state.objectives.get_index(*place)?;
        Some((
            id,
            objective,
            state.objectives.stood_after(id, objective, at.0),
        ))
    };
    let (mut won, mut lost) = (Vec::new(), Vec::new());
    let played = played(teller, since.0..=at.0);
    for (id, objective, stood) in played.iter().filter_map(stood) {
        match stood.ended.filter(|_| is_told(sight, objective, at)) {
            None => {}
            Some((ended, _)) if ended < since || !sight.reaches(objective.told_from, ended) => {}
            Some((ended, how)) if how.is_earlier() || was_a_mistake(state, ended) => {}
            Some((_, ending)) if ending.is_completion() => won.push(id),
            Some((ended, _)) => lost.push((id, ended)),
        }
    }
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
            deadline: None,
            consequence: None,
            winner: None,
        }
    };
    let objective = |id: &Id| teller.objective(id, at).map(listed);
    let whole = |id: &Id| sight.sees_whole(id).then(|| Target::Objective(id.clone()));
    let timed = |place: &usize| {
        let (id, _, stood) = stood(place)?;
        let deadline = objectives::facts::deadline(teller, &whole(id)?, at, stood.countdown)?;
        Some(Listed {
            deadline: Some(deadline),
            ..objective(id)?
        })
    };
    let open = |place: &usize| {
        let (id, _, stood) = stood(place)?;
        Some(Listed {
            standing: whole(id).map(|_| (stood.progress, stood.segments)),
            ..objective(id)?
        })
    };
    let (hanging, deadlines) = Hanging::read(teller, at, |it| {
        let deadlines = it.timed.iter().filter_map(timed).take(LONGEST_LIST);
        (List::of(&it.all, open), deadlines.collect())
    });
    let threats = threats::facts::in_stretch(teller, since, at);
    let threats = |status| {
        let alike: Vec<_> = threats
            .iter()
            .filter(|(_, it)| it.status == status)
            .collect();
        List::of(&alike, |(name, it)| {
            Some(Listed {
                standing: it.at.filter(|_| status == ThreatStatus::Active),
                consequence: Some(it.consequence.clone())
                    .filter(|words| status == ThreatStatus::Happened && !words.is_empty()),
                ..listed(name.clone())
            })
        })
    };
    Summary {
        happened: threats(ThreatStatus::Happened),
        averted: threats(ThreatStatus::Averted),
        looming: threats(ThreatStatus::Active),
        won: List::of(&won, |id| objective(id)),
        lost: List::of(&lost, |(id, ended)| {
            let consequence =
                whole(id).map(|it| objectives::facts::consequence(teller, &it, *ended));
            Some(Listed {
                consequence: consequence.filter(|it| !it.is_empty()),
                ..objective(id)?
            })
        }),
        battles: List::of(&battles(teller, since, at), |(name, winner)| {
            Some(Listed {
                winner: winner.clone(),
                ..listed(name.clone())
            })
        }),
        hanging,
        deadlines,
    }
}

/// Whether an ending has been corrected, by itself or with the tick or test that brought it.
fn was_a_mistake(state: &State, Position(record, index): Position) -> bool {
    (index.saturating_sub(1)..=index).any(|index| state.is_corrected(Position(record, index)))
}

/// Each battle whose result was applied in this stretch, with the army that won it.
fn battles(teller: &Teller, since: Position, at: Position) -> Vec<(Span, Option<String>)> {
    let battles = teller
        .sight
        .state
        .battles
        .by_id
        .iter()
        .filter_map(|(id, it)| {
            (since..at).contains(&it.settled?).then_some(())?;
            let winner = it.result.as_ref()?.account.score.winner?.side();
            let battle = teller.today(Target::Battle(id.clone()))?;
            Some((battle, winner.map(|side| it.plan.armies[side].clone())))
        });
    battles.collect()
}
