//! What a live scoreboard shows beside the VP: who has reached what, and what can happen next.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::board::{Board, Owner, if_known};
use crate::reading::{Form, KeyPath, checked};
use crate::setup::in_words;
use crate::{Event, Field, Kind, Refusal, Side};

/// The most values that get a button each.
const MAX_BUTTONS: i64 = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "battles/")]
pub struct StatusLine {
    pub side: Option<Side>,
    pub label: String,
    pub text: String,
}

/// An event that is legal now.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, export_to = "battles/")]
pub struct Action {
    pub event: String,
    pub side: Option<Side>,
    /// One for each value, if the event has a single field with few.
    pub buttons: Vec<Button>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, export_to = "battles/")]
pub struct Button {
    pub value: Value,
    pub label: String,
    pub legal: bool,
}

pub(crate) fn status(board: &mut Board) -> Result<Vec<StatusLine>, Refusal> {
    let mut lines = Vec::new();
    for status in &board.mission.status {
        let parts = [
            Some(status.text.compiled()),
            status.when.as_ref().map(|when| when.compiled()),
        ];
        let is_sided = parts
            .into_iter()
            .flatten()
            .flatten()
            .any(|part| part.is_sided());
        for &side in if is_sided {
            &[Some(Side::A), Some(Side::B)][..]
        } else {
            &[None]
        } {
            let own = side.unwrap_or(Side::A);
            if let Some(condition) = &status.when
                && if_known(board.holds(condition, own))? != Some(true)
            {
                continue;
            }
            let text = if_known(board.text(&status.text, own))?;
            lines.extend(text.map(|text| StatusLine {
                side,
                label: status.label.clone(),
                text,
            }));
        }
    }
    Ok(lines)
}

pub(crate) fn actions(board: &mut Board) -> Result<Vec<Action>, Refusal> {
    let mut actions = Vec::new();
    for event in &board.mission.event {
        for &side in if event.neutral {
            &[None][..]
        } else {
            &[Some(Side::A), Some(Side::B)]
        } {
            actions.extend(action(board, event, side)?);
        }
    }
    // A check that fails only hides a button, so running out of work must be noticed here.
    board.spend(0)?;
    Ok(actions)
}

fn action<'m>(
    board: &mut Board<'m>,
    event: &'m Event,
    side: Option<Side>,
) -> Result<Option<Action>, Refusal> {
    let sides = if side.is_some() {
        side.as_slice()
    } else {
        &Side::BOTH
    };
    // With the last entry's values gone, only the checks that need none of them can refuse.
    for (side, field) in Form::plain(&event.field).all() {
        for name in field.totals.keys().chain([&field.name]) {
            board.forget(side.map_or(Owner::Event, Owner::Side), name);
        }
    }
    if board.check(&event.check, sides).is_err() {
        return Ok(None);
    }
    let mut buttons = Vec::new();
    if let [field] = &event.field[..] {
        for value in few_values(field) {
            board.set(
                Owner::Event,
                &field.name,
                Ok(checked(field, &value, KeyPath::Entry)?),
            );
            let legal = board.check(&event.check, sides).is_ok();
            buttons.push(Button {
                label: in_words(field, &value),
                value,
                legal,
            });
        }
    }
    let is_possible = buttons.is_empty() || buttons.iter().any(|button| button.legal);
    Ok(is_possible.then(|| Action {
        event: event.name.clone(),
        side,
        buttons,
    }))
}

fn few_values(field: &Field) -> Vec<Value> {
    let (min, max) = field.range();
    match field.kind {
        _ if field.per_side || field.none.is_some() => Vec::new(),
        Kind::Whole if max.saturating_sub(min) < MAX_BUTTONS => {
            (min..=max).map(Value::from).collect()
        }
        Kind::Choice if field.options.len() as i64 <= MAX_BUTTONS => field
            .options
            .iter()
            .map(|option| option.id.as_str().into())
            .collect(),
        _ => Vec::new(),
    }
}
