//! Scores the end of a battle, and finds out on the way which facts that takes.

use std::cmp::Ordering;

use rhai::Dynamic;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::board::{Board, Owner, Slot, Stop, if_known};
use crate::reading::{Form, Place, given, named, read};
use crate::setup::{check_all, secondary_missing};
use crate::{
    Decider, Facts, Field, Line, Mission, PerSide, Refusal, Secondary, Sheet, Side, Winner,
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
}

pub(crate) struct Ending {
    /// The winner and what decided it, or the first fact that is still missing.
    pub verdict: Result<(Winner, String), String>,
    pub questions: Vec<Question>,
}

fn form<'m>(mission: &'m Mission, setup: &Facts) -> Form<'m> {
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
pub(crate) fn settle(
    board: &mut Board,
    setup: &Facts,
    end: &Facts,
    strict: bool,
) -> Result<Ending, Refusal> {
    let form = form(board.mission, setup);
    read(board, &form, end, Place::End, &[], &[])?;
    let implied = imply_flags(board, &form, end, strict)?;
    if strict {
        check_all(board, setup)?;
    }

    board.asking = true;
    let missing = score_end(board, setup)?;
    let mut before_ties = board.asked.clone();
    let verdict = match missing {
        Some(what) => Err(what),
        None => match decide(board, |board| before_ties.clone_from(&board.asked)) {
            Ok(verdict) => Ok(verdict),
            Err(Stop::Missing(what)) => Err(what),
            Err(Stop::Refused(refusal)) => return Err(refusal),
        },
    };
    board.asking = false;

    let mut questions = Vec::new();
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
            });
        }
    }
    Ok(Ending { verdict, questions })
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
            let under = side.map_or(Place::End, |side| Place::Key(&Place::End, side.key()));
            let last_read = condition
                .compiled()
                .ok()
                .and_then(|compiled| compiled.references.last());
            let flag = named(field, Place::Key(&under, &field.name));
            let cause = last_read.map_or("the mission", |reference| &reference.name);
            return Err(Refusal::new(format!(
                "{flag} is false, which contradicts {cause}."
            )));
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

/// Goes on past a missing fact, so that all can be asked for together, and returns the first.
fn score_end(board: &mut Board, setup: &Facts) -> Result<Option<String>, Refusal> {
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
            None => outcomes.push(Err(Stop::Missing(secondary_missing(side)))),
        }
    }
    let mut missing = None;
    for outcome in outcomes {
        match outcome {
            Ok(Some(line)) => board.add(line),
            Ok(None) => {}
            Err(Stop::Missing(what)) => missing = missing.or(Some(what)),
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
    mut after_first: impl FnMut(&Board<'m>),
) -> Result<(Winner, String), Stop> {
    let by_vp = [Decider {
        label: "VP".into(),
        most: Some("own.vp".to_owned().into()),
        least: None,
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
            after_first(board);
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

/// The sheet's end facts with one of them given, or taken back with `None`. Earlier answers that no longer matter
/// are dropped, so that one which is not being asked for can never contradict the rest.
pub fn answer(
    mission: &Mission,
    sheet: &Sheet,
    side: Option<Side>,
    name: &str,
    value: Option<Value>,
) -> Result<Facts, Refusal> {
    let mut end = sheet.end.clone().unwrap_or_default();
    write(&mut end, side, name, value);
    let (mut board, ..) = crate::score::fight(mission, sheet, false)?;
    let questions = settle(&mut board, &sheet.setup, &end, false)?.questions;
    let mut kept = Facts::new();
    for (side, name) in questions
        .iter()
        .map(|asked| (asked.side, asked.field.name.as_str()))
        .chain([(side, name)])
    {
        write(&mut kept, side, name, given(&end, side, name).cloned());
    }
    Ok(kept)
}

fn write(facts: &mut Facts, side: Option<Side>, name: &str, value: Option<Value>) {
    let facts = match side {
        Some(side) => facts
            .entry(side.key())
            .or_insert_with(|| Facts::new().into())
            .as_object_mut(),
        None => Some(facts),
    };
    match (facts, value) {
        (Some(facts), Some(value)) => facts.insert(name.to_owned(), value),
        (Some(facts), None) => facts.remove(name),
        (None, _) => None,
    };
}
