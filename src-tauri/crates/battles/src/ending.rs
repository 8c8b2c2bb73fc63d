//! Scores the end of a battle, and finds out on the way which facts that takes.

use std::cmp::Ordering;
use std::sync::Arc;

use rhai::Dynamic;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::board::{Board, Owner, Slot, Stop, if_known};
use crate::reading::{Form, KeyPath, given, named, read};
use crate::refusal::Missing;
use crate::setup::{self, check_all, secondary_missing};
use crate::{
    Choice, Decider, Facts, Field, Kind, Line, Mission, PerSide, Refusal, Secondary, Side, Winner,
};

/// A fact that the result turns on, answered or not.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, export_to = "battles/")]
pub struct Question {
    pub side: Option<Side>,
    pub field: Field,
    pub label: String,
    /// A flag that another fact has already settled.
    pub implied: bool,
    /// Only a tie makes it matter.
    pub tiebreaker: bool,
    pub source: Source,
    /// The index in the log of the entry that left it out.
    pub entry: Option<usize>,
}

/// The part of a sheet that an answer belongs in. What the set-up or an entry left out is asked for at the end,
/// if the result turns on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, export_to = "battles/")]
pub enum Source {
    Setup,
    Entry,
    End,
}

pub(crate) struct Ending {
    /// The winner and what decided it, or the first fact that is still missing.
    pub verdict: Result<(Winner, String), Arc<Missing>>,
    pub questions: Vec<Question>,
}

pub(crate) fn form<'m>(mission: &'m Mission, setup: &Facts) -> Form<'m> {
    let added = |side| {
        mission
            .secondary_of(setup, side)
            .map_or(&[][..], |secondary| &secondary.fact)
    };
    Form {
        fields: &mission.fact,
        secondary: PerSide::from_fn(added),
    }
}

fn owner(side: Option<Side>) -> Owner {
    side.map_or(Owner::Battle, Owner::Side)
}

/// With `strict` off, facts may contradict each other.
pub(crate) fn settle<'m>(
    board: &mut Board<'m>,
    setup: &Facts,
    end: &Facts,
    strict: bool,
) -> Result<Ending, Refusal> {
    let form = form(board.mission, setup);
    read(board, &form, end, KeyPath::End, &[], &[])?;
    let implied = imply_flags(board, &form, end, strict)?;
    if strict {
        check_all(board, setup)?;
    }

    board.asking = true;
    let mut missing = score_end(board, setup)?;
    let mut before_ties = board.asked.clone();
    let mut is_tied = false;
    let verdict = match missing.first() {
        Some(what) => Err(what.clone()),
        None => {
            let after_first = |board: &Board<'m>, is_level| {
                before_ties.clone_from(&board.asked);
                is_tied = is_level;
            };
            match decide(board, after_first) {
                Ok(verdict) => Ok(verdict),
                Err(Stop::Missing(what)) => {
                    missing.push(what.clone());
                    Err(what)
                }
                Err(Stop::Refused(refusal)) => return Err(refusal),
            }
        }
    };
    board.asking = false;

    let mut questions = Vec::new();
    for what in missing.iter().filter(|it| it.source != Some(Source::End)) {
        let question = left_out(board.mission, setup, what, is_tied).ok_or_else(|| {
            board.fault(format_args!(
                "it needs \"{}\", which nothing in this battle gives",
                what.name
            ))
        })?;
        if !questions.contains(&question) {
            questions.push(question);
        }
    }
    for (side, field) in form.all() {
        let key = (owner(side), field.name.as_str());
        if board.asked.contains(&key) {
            let label = match &field.ask {
                Some(template) => if_known(board.text(template, side.unwrap_or(Side::A)))?,
                None => None,
            };
            questions.push(Question {
                side,
                field: field.clone(),
                label: label.unwrap_or_else(|| field.label.clone()),
                implied: implied.contains(&key),
                tiebreaker: !before_ties.contains(&key),
                source: Source::End,
                entry: None,
            });
        }
    }
    Ok(Ending { verdict, questions })
}

/// Asks for what the set-up or an entry left out.
fn left_out(
    mission: &Mission,
    setup: &Facts,
    what: &Missing,
    tiebreaker: bool,
) -> Option<Question> {
    let is_it = |field: &&Field| field.name == what.name;
    let (field, side, entry) = match (what.source?, &what.entry) {
        (Source::Entry, Some((index, event, side))) => {
            let event = mission.event.iter().find(|it| it.name == *event)?;
            (
                event.field.iter().find(is_it)?.clone(),
                what.side.or(*side),
                Some(*index),
            )
        }
        (Source::Setup, _) => {
            let field = setup::form(mission, setup)
                .of(what.side)
                .find(is_it)
                .cloned();
            (
                field.unwrap_or_else(|| secondaries(mission)),
                what.side,
                None,
            )
        }
        _ => return None,
    };
    Some(Question {
        label: match entry {
            Some(index) => format!("{} in entry {} of the log", field.label, index + 1),
            None => field.label.clone(),
        },
        implied: false,
        source: what.source?,
        side,
        field,
        tiebreaker,
        entry,
    })
}

fn secondaries(mission: &Mission) -> Field {
    let option = |it: &Secondary| Choice {
        id: it.id.clone(),
        label: it.name.clone(),
    };
    Field {
        name: "secondary".into(),
        label: "Secondary objective".into(),
        kind: Kind::Choice,
        options: mission.secondary.iter().map(option).collect(),
        ..Field::default()
    }
}

fn imply_flags<'m>(
    board: &mut Board<'m>,
    form: &Form<'m>,
    end: &Facts,
    strict: bool,
) -> Result<Vec<(Owner, &'m str)>, Refusal> {
    let mut implied = Vec::new();
    for (side, field) in form.all() {
        let own = side.unwrap_or(Side::A);
        let Some(condition) = &field.implied_by else {
            continue;
        };
        if if_known(board.holds(condition, own))? != Some(true) {
            continue;
        }
        if strict && given(end, side, &field.name) == Some(&Value::Bool(false)) {
            let under = side.map_or(KeyPath::End, |side| KeyPath::Key(&KeyPath::End, side.key()));
            let last_read = condition
                .compiled()
                .ok()
                .and_then(|compiled| compiled.references.last());
            let flag = named(field, KeyPath::Key(&under, &field.name));
            let cause = last_read.map_or("the mission", |reference| &reference.name);
            let other = form.all().find(|(_, it)| it.name == cause);
            let other = other.map_or("the other answers".to_owned(), |(_, it)| {
                format!("“{}”", it.label)
            });
            return Err(Refusal {
                words: format!("{} must be so, given {other}.", flag.words),
                ..flag.refused(&format!(" is false, which contradicts {cause}."))
            });
        }
        // Whatever implies the flag has a bearing on the result too.
        board.asking = true;
        if_known(board.holds(condition, own))?;
        board.asking = false;
        board.put(
            owner(side),
            &field.name,
            Slot {
                value: Ok(Dynamic::TRUE),
                fact: Some(&field.name),
            },
        );
        implied.push((owner(side), field.name.as_str()));
    }
    Ok(implied)
}

/// Goes on past a missing fact, so that all can be asked for together.
fn score_end(board: &mut Board, setup: &Facts) -> Result<Vec<Arc<Missing>>, Refusal> {
    let mission = board.mission;
    let mut outcomes = Vec::new();
    for side in Side::BOTH {
        for award in &mission.score {
            outcomes.push(
                board
                    .award(award, side)
                    .map(|line| line.filter(|line| line.vp != 0)),
            );
        }
        match mission.secondary_of(setup, side) {
            Some(secondary) => outcomes.push(best_tier(board, secondary, side)),
            None if mission.secondary.is_empty() => {}
            None => outcomes.push(Err(Stop::Missing(secondary_missing(side, &board.names)))),
        }
    }
    let mut missing = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(Some(line)) => board.add(line),
            Ok(None) => {}
            Err(Stop::Missing(what)) => missing.push(what),
            Err(Stop::Refused(refusal)) => return Err(refusal),
        }
    }
    Ok(missing)
}

fn best_tier(board: &mut Board, secondary: &Secondary, side: Side) -> Result<Option<Line>, Stop> {
    for tier in &secondary.tier {
        if let Some(line) = board.award(tier, side)? {
            return Ok(Some(Line {
                why: format!("{}: {}", secondary.name, line.why),
                ..line
            }));
        }
    }
    Ok(None)
}

fn decide<'m>(
    board: &mut Board<'m>,
    mut after_first: impl FnMut(&Board<'m>, bool),
) -> Result<(Winner, String), Stop> {
    let by_vp = [Decider {
        label: "VP".into(),
        most: Some("own.vp".to_owned().into()),
        least: None,
        shown_as_vp: false,
    }];
    let mission = board.mission;
    let mut level: Vec<&str> = Vec::new();
    for decider in if mission.decider.is_empty() {
        &by_vp[..]
    } else {
        &mission.decider
    } {
        let outcome = compare(board, decider);
        if level.is_empty() {
            after_first(board, matches!(outcome, Ok(None)));
        }
        if let Some((side, why)) = outcome? {
            let after = if level.is_empty() {
                String::new()
            } else {
                format!(", after a tie on {}", listed(&level))
            };
            return Ok((
                side.into(),
                format!("{} won on {why}{after}", board.names[side]),
            ));
        }
        level.push(&decider.label);
    }
    Ok((Winner::Draw, format!("Level on {}", listed(&level))))
}

fn listed(words: &[&str]) -> String {
    match words {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

fn compare(board: &mut Board, decider: &Decider) -> Result<Option<(Side, String)>, Stop> {
    let measure = decider
        .most
        .as_ref()
        .or(decider.least.as_ref())
        .ok_or_else(|| board.fault("a decider is empty"))?;
    let (a, b) = (board.value(measure, Side::A), board.value(measure, Side::B));
    let values = PerSide { a: a?, b: b? };
    let rank = |value: &Dynamic| {
        let number = value
            .as_int()
            .map(|whole| whole as f64)
            .or(value.as_float())
            .or(value.as_bool().map(f64::from));
        match number {
            Ok(number) => Ok(if decider.most.is_some() {
                number
            } else {
                -number
            }),
            Err(_) if value.is_unit() => Ok(f64::NEG_INFINITY),
            Err(_) => Err(board.fault(format_args!(
                "{measure:?} must give a number, true, false or none"
            ))),
        }
    };
    let side = match rank(&values.a)?.partial_cmp(&rank(&values.b)?) {
        Some(Ordering::Greater) => Side::A,
        Some(Ordering::Less) => Side::B,
        _ => return Ok(None),
    };
    let shown = |side: Side| {
        if values[side].is_unit() {
            "none".to_owned()
        } else {
            values[side].to_string()
        }
    };
    let figures = if values[side].is_bool() {
        String::new()
    } else {
        format!(" ({} to {})", shown(side), shown(side.other()))
    };
    Ok(Some((side, format!("{}{figures}", decider.label))))
}
