//! Checks what a sheet gives against a mission's fields, and puts it on the board.

use std::fmt;
use std::sync::Arc;

use rhai::{Array, Dynamic};
use serde_json::Value;

use crate::board::{Board, Owner, Slot};
use crate::refusal::{Missing, Named, shortened};
use crate::{Facts, Field, Kind, PerSide, Refusal, Side, Source};

const MAX_TEXT: usize = 500;

/// Where in the sheet a value stands. Spelt out only when something is wrong with it.
#[derive(Clone, Copy)]
pub(crate) enum KeyPath<'a> {
    Setup,
    Entry,
    End,
    Key(&'a KeyPath<'a>, &'a str),
    Row(&'a KeyPath<'a>, usize),
}

impl fmt::Display for KeyPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            KeyPath::Setup => f.write_str("setup"),
            KeyPath::Entry => f.write_str("the entry"),
            KeyPath::End => f.write_str("end"),
            KeyPath::Key(KeyPath::Entry, key) => f.write_str(key),
            KeyPath::Key(above, key) => write!(f, "{above}.{key}"),
            KeyPath::Row(above, index) => write!(f, "{above}[{index}]"),
        }
    }
}

/// The fields of one part of a sheet: its own, and those that each side's secondary adds.
pub(crate) struct Form<'m> {
    pub fields: &'m [Field],
    pub secondary: PerSide<&'m [Field]>,
}

impl<'m> Form<'m> {
    pub(crate) fn plain(fields: &'m [Field]) -> Self {
        Form {
            fields,
            secondary: PerSide::default(),
        }
    }

    /// The fields that stand under a side, or with `None` those that stand alone.
    pub(crate) fn of(
        &self,
        side: Option<Side>,
    ) -> impl Iterator<Item = &'m Field> + Clone + use<'m> {
        let added = side.map_or(&[][..], |side| self.secondary[side]);
        self.fields
            .iter()
            .filter(move |field| field.per_side == side.is_some())
            .chain(added)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (Option<Side>, &'m Field)> {
        [None, Some(Side::A), Some(Side::B)]
            .into_iter()
            .flat_map(|side| self.of(side).map(move |field| (side, field)))
    }
}

pub(crate) fn given<'v>(facts: &'v Facts, side: Option<Side>, name: &str) -> Option<&'v Value> {
    match side {
        Some(side) => facts.get(side.key())?.get(name),
        None => facts.get(name),
    }
}

/// Reads one part of a sheet. `also` and `also_per_side` are keys that the caller reads itself.
pub(crate) fn read<'m>(
    board: &mut Board<'m>,
    form: &Form<'m>,
    facts: &Facts,
    path: KeyPath,
    also: &[&str],
    also_per_side: &[&str],
) -> Result<(), Refusal> {
    let alone = if matches!(path, KeyPath::Entry) {
        Owner::Event
    } else {
        Owner::Battle
    };
    let sides = Side::BOTH.map(Side::key);
    // `"a": {}` is harmless at set-up and at the end, even where the sides have nothing to give.
    let has_sides = alone == Owner::Battle || form.fields.iter().any(|field| field.per_side);
    let keys = also
        .iter()
        .chain(sides.iter().filter(|_| has_sides))
        .copied();
    refuse_unknown(facts, form.of(None), keys, path)?;
    for field in form.of(None) {
        read_field(
            board,
            alone,
            field,
            facts.get(&field.name),
            KeyPath::Key(&path, &field.name),
            path,
        )?;
    }
    for side in Side::BOTH.into_iter().filter(|_| has_sides) {
        let under = KeyPath::Key(&path, side.key());
        if let Some(value) = facts.get(side.key()) {
            refuse_unknown(
                object(value, under)?,
                form.of(Some(side)),
                also_per_side.iter().copied(),
                under,
            )?;
        }
        for field in form.of(Some(side)) {
            let value = given(facts, Some(side), &field.name);
            read_field(
                board,
                Owner::Side(side),
                field,
                value,
                KeyPath::Key(&under, &field.name),
                path,
            )?;
        }
    }
    Ok(())
}

fn object<'v>(value: &'v Value, path: KeyPath) -> Result<&'v Facts, Refusal> {
    value.as_object().ok_or_else(|| {
        Refusal::new(format!("{path} must be an object, not {}.", quoted(value))).at(path)
    })
}

fn refuse_unknown<'a>(
    facts: &Facts,
    fields: impl Iterator<Item = &'a Field> + Clone,
    also: impl Iterator<Item = &'a str> + Clone,
    path: KeyPath,
) -> Result<(), Refusal> {
    let known = fields.map(|field| field.name.as_str()).chain(also);
    match facts
        .keys()
        .find(|key| !known.clone().any(|name| name == *key))
    {
        Some(key) => {
            Err(Refusal::unknown(&format!("name in {path},"), key, known)
                .at(KeyPath::Key(&path, key)))
        }
        None => Ok(()),
    }
}

fn read_field<'m>(
    board: &mut Board<'m>,
    owner: Owner,
    field: &'m Field,
    value: Option<&Value>,
    path: KeyPath,
    part: KeyPath,
) -> Result<(), Refusal> {
    board.spend(1)?;
    let fact = matches!(part, KeyPath::End).then_some(field.name.as_str());
    let read = match value {
        Some(value) => Ok(checked(field, value, path)?),
        None if field.kind == Kind::Flag => Ok(Dynamic::FALSE),
        None if matches!(part, KeyPath::Entry) && !field.optional => {
            return Err(named(field, path).refused(" is missing."));
        }
        None => {
            let mut named = named(field, path);
            let side = if let Owner::Side(side) = owner {
                Some(side)
            } else {
                None
            };
            if let Some(side) = side {
                named.words = format!("{} for {}", named.words, board.names[side]);
            }
            Err(Arc::new(Missing {
                named,
                source: Some(match part {
                    KeyPath::Setup => Source::Setup,
                    KeyPath::End => Source::End,
                    _ => Source::Entry,
                }),
                side,
                name: field.name.clone(),
                entry: None,
            }))
        }
    };
    if field.kind == Kind::Table {
        let own = if let Owner::Side(side) = owner {
            side
        } else {
            Side::A
        };
        let totals = read_rows(
            board,
            field,
            value.and_then(Value::as_array).map_or(&[], |rows| rows),
            path,
            own,
        )?;
        for (name, total) in field.totals.keys().zip(totals) {
            board.put(
                owner,
                name,
                Slot {
                    value: read.clone().map(|_| total.into()),
                    fact,
                },
            );
        }
    }
    board.put(owner, &field.name, Slot { value: read, fact });
    Ok(())
}

fn read_rows<'m>(
    board: &mut Board<'m>,
    table: &'m Field,
    rows: &[Value],
    path: KeyPath,
    own: Side,
) -> Result<Vec<i64>, Refusal> {
    let mut totals = vec![0_i64; table.totals.len()];
    for (index, row) in rows.iter().enumerate() {
        let path = KeyPath::Row(&path, index);
        let row = object(row, path)?;
        refuse_unknown(row, table.column.iter(), std::iter::empty(), path)?;
        for column in &table.column {
            let cell = KeyPath::Key(&path, &column.name);
            read_field(
                board,
                Owner::Row,
                column,
                row.get(&column.name),
                cell,
                KeyPath::Entry,
            )?;
        }
        board.check(&table.check, &[own]).map_err(|why| {
            let refusal = named(table, path).refused(&format!(": {}", why.words));
            match &why.field {
                Some(column) => refusal.at(KeyPath::Key(&path, column)),
                None => refusal,
            }
        })?;
        for (total, amount) in totals.iter_mut().zip(table.totals.values()) {
            *total = total
                .checked_add(board.whole(amount, own)?)
                .ok_or_else(|| board.fault("a total is too large"))?;
        }
    }
    Ok(totals)
}

/// The label for whoever is at the table, and the key for whoever is writing a sheet.
pub(crate) fn named(field: &Field, path: KeyPath) -> Named {
    let label = &field.label;
    Named {
        words: match path {
            KeyPath::Row(_, index) | KeyPath::Key(&KeyPath::Row(_, index), _) => {
                format!("“{label}”, row {}", index + 1)
            }
            _ => format!("“{label}”"),
        },
        keyed: format!("“{label}” ({path})"),
        key: path.to_string(),
    }
}

fn quoted(value: &Value) -> String {
    shortened(&value.to_string())
}

/// One value as expressions see it. They see a table as its number of rows.
pub(crate) fn checked(field: &Field, value: &Value, path: KeyPath) -> Result<Dynamic, Refusal> {
    let wrong = |wanted: &str| {
        named(field, path).refused(&format!(" must be {wanted}, not {}.", quoted(value)))
    };
    let (min, max) = field.range();
    let word = |value: &Value| match value.as_str() {
        None => Err(wrong(if matches!(field.kind, Kind::Tags | Kind::Names) {
            "a list of words"
        } else {
            "text"
        })),
        Some(word)
            if matches!(field.kind, Kind::Choice | Kind::Tags) && field.option(word).is_none() =>
        {
            let options = field.options.iter().map(|option| option.id.as_str());
            Err(Refusal::unknown(&format!("value for {path},"), word, options).at(path))
        }
        Some(word) if word.chars().count() > MAX_TEXT => {
            Err(wrong(&format!("at most {MAX_TEXT} characters")))
        }
        Some(word) if field.kind == Kind::Names && word.trim().is_empty() => {
            Err(wrong("free of blank names"))
        }
        Some(word) => Ok(Dynamic::from(word.to_owned())),
    };
    match field.kind {
        _ if value.is_null() && field.none.is_some() => Ok(Dynamic::UNIT),
        Kind::Flag => value
            .as_bool()
            .map(Dynamic::from)
            .ok_or_else(|| wrong("true or false")),
        Kind::Choice | Kind::Text => word(value),
        Kind::Whole | Kind::Decimal => match value.as_f64() {
            None => Err(wrong("a number")),
            Some(number) if field.kind == Kind::Whole && number.fract() != 0.0 => {
                Err(wrong("a whole number"))
            }
            Some(number) if number < min as f64 => Err(wrong(&format!("at least {min}"))),
            Some(number) if number > max as f64 => Err(wrong(&format!("at most {max}"))),
            Some(number) if number.fract() == 0.0 => Ok((number as i64).into()),
            Some(number) => Ok(number.into()),
        },
        Kind::Tags | Kind::Names | Kind::Table => {
            let items = value.as_array().ok_or_else(|| wrong("a list"))?;
            let count = items.len() as i64;
            if !(min..=max).contains(&count) {
                let wanted = if min == max {
                    min.to_string()
                } else {
                    format!("{min} to {max}")
                };
                return Err(
                    named(field, path).refused(&format!(" must list {wanted}, not {count}."))
                );
            }
            if field.kind == Kind::Table {
                return Ok(count.into());
            }
            items
                .iter()
                .map(word)
                .collect::<Result<Array, _>>()
                .map(Dynamic::from)
        }
    }
}
