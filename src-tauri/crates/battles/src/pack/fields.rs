//! Proofreads a pack's fields.

use super::names::{Gives, Holder, Meaning, Names};
use super::proofread::{distinct, worded};
use super::{Fault, Path};
use crate::field::{MAX_NUMBER, MAX_ROWS};
use crate::{Field, Kind, Mission};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Setup,
    Event,
    End,
    Column,
}

/// A list of fields in a mission, and whose they are.
pub(super) struct Fields<'m> {
    pub mission: &'m Mission,
    pub part: Part,
    /// A secondary's fields belong to the side that took it.
    pub of_secondary: bool,
}

impl<'m> Fields<'m> {
    /// Checks the fields and adds them to `names`.
    pub(super) fn declare(
        &self,
        at: &Path,
        fields: &'m [Field],
        names: &mut Names<'m>,
    ) -> Result<(), Fault> {
        let (key, alone) = match self.part {
            Part::Setup => ("setup", Holder::Battle),
            Part::Event => ("field", Holder::Event),
            Part::End => ("fact", Holder::Battle),
            Part::Column => ("column", Holder::Row),
        };
        for (at, field) in at.each(key, fields) {
            self.shape(&at, field)?;
            let holder = if field.per_side || self.of_secondary {
                Holder::Side
            } else {
                alone
            };
            names.declare(&at.key("name"), holder, &field.name, Meaning::Field(field))?;
            for name in field.totals.keys() {
                // The total of a secret table is as secret as its rows.
                let meaning = if field.secret {
                    Meaning::Field(field)
                } else {
                    Meaning::Number
                };
                names.declare(&at.key("totals").key(name), holder, name, meaning)?;
            }
            if field.kind == Kind::Table {
                self.rows(&at, field)?;
            }
        }
        at.each(key, fields).try_for_each(|(at, field)| {
            names.condition(&at.key("implied_by"), field.implied_by.as_ref())?;
            field
                .ask
                .iter()
                .try_for_each(|ask| names.template(&at.key("ask"), ask))
        })
    }

    fn rows(&self, at: &Path, table: &'m Field) -> Result<(), Fault> {
        let mut names = Names::default();
        Fields {
            mission: self.mission,
            part: Part::Column,
            of_secondary: false,
        }
        .declare(at, &table.column, &mut names)?;
        names.checks(at, &table.check)?;
        table.totals.iter().try_for_each(|(name, sum)| {
            names.expression(&at.key("totals").key(name), sum, Gives::Whole)
        })
    }

    fn shape(&self, at: &Path, field: &Field) -> Result<(), Fault> {
        let Field { kind, .. } = *field;
        let is_number = matches!(kind, Kind::Whole | Kind::Decimal);
        let is_list = matches!(kind, Kind::Tags | Kind::Names | Kind::Table);
        let has_options = matches!(kind, Kind::Choice | Kind::Tags);
        let is_table = kind == Kind::Table;
        let part = self.part;
        let keys = [
            (
                "min",
                field.min.is_some(),
                is_number || is_list,
                "a number or a list",
            ),
            (
                "max",
                field.max.is_some(),
                is_number || is_list,
                "a number or a list",
            ),
            ("none", field.none.is_some(), is_number, "a number"),
            (
                "calculator",
                field.calculator.is_some(),
                is_number,
                "a number",
            ),
            (
                "options",
                !field.options.is_empty(),
                has_options,
                "a choice or tags",
            ),
            ("column", !field.column.is_empty(), is_table, "a table"),
            ("rows", !field.rows.is_empty(), is_table, "a table"),
            ("check", !field.check.is_empty(), is_table, "a table"),
            ("totals", !field.totals.is_empty(), is_table, "a table"),
            (
                "secret",
                field.secret,
                part == Part::Setup,
                "a set-up field",
            ),
            (
                "optional",
                field.optional,
                matches!(part, Part::Setup | Part::Event),
                "a set-up or event field",
            ),
            ("ask", field.ask.is_some(), part == Part::End, "a fact"),
            (
                "implied_by",
                field.implied_by.is_some(),
                part == Part::End && kind == Kind::Flag,
                "a flag among the facts",
            ),
            (
                "per_side",
                field.per_side,
                part != Part::Column,
                "a field outside a table",
            ),
            (
                "rolled",
                field.rolled,
                part == Part::Event
                    && kind == Kind::Whole
                    && field.max.is_some()
                    && !field.per_side,
                "an event's whole number with a max, not per side",
            ),
        ];
        for (key, is_given, is_allowed, place) in keys {
            at.key(key).require(
                !is_given || is_allowed,
                format!("`{key}` belongs only on {place}"),
            )?;
        }
        worded(&at.key("label"), &field.label)?;
        at.require(
            !has_options || !field.options.is_empty(),
            "this field needs `options`",
        )?;
        at.require(
            !is_table || !field.column.is_empty(),
            "a table needs a `column`",
        )?;
        at.key("kind").require(
            part != Part::Column || !is_list,
            "a column cannot hold a list",
        )?;
        at.require(
            field.options.len().max(field.rows.len()) <= 100,
            "a field can have at most 100 options or rows",
        )?;
        distinct(
            at.each("options", &field.options)
                .map(|(at, option)| (at, option.id.as_str())),
        )?;

        let (least, most) = if is_number {
            (-MAX_NUMBER, MAX_NUMBER)
        } else {
            (0, MAX_ROWS)
        };
        for (key, bound) in [("min", field.min), ("max", field.max)] {
            let fits = bound.is_none_or(|bound| (least..=most).contains(&bound));
            at.key(key)
                .require(fits, format!("`{key}` must be {least} to {most}"))?;
        }
        let (min, max) = field.range();
        at.key("max")
            .require(min <= max, format!("`max` is below the least value, {min}"))?;
        match &field.calculator {
            Some(id)
                if !self
                    .mission
                    .calculator
                    .iter()
                    .any(|calculator| calculator.id == *id) =>
            {
                Err(at
                    .key("calculator")
                    .fault(format!("the mission has no calculator \"{id}\"")))
            }
            _ => Ok(()),
        }
    }
}
