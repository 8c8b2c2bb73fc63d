//! The names that an expression may use where it stands.

use std::collections::BTreeMap;

use super::{Fault, Path, trial};
use crate::expression::{Compiled, Object};
use crate::{Award, Check, Expression, Field, Kind, Template};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holder {
    Side,
    Battle,
    Event,
    Row,
}

impl Holder {
    pub(super) fn of(object: Object) -> Holder {
        match object {
            Object::Own | Object::Enemy | Object::A | Object::B => Holder::Side,
            Object::Battle => Holder::Battle,
            Object::Event => Holder::Event,
            Object::Row => Holder::Row,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Meaning<'m> {
    Field(&'m Field),
    Tally(&'m serde_json::Value),
    Number,
    Word,
}

/// What an expression has to give.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Gives {
    Truth,
    Whole,
    Rank,
    Anything,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Names<'m> {
    known: BTreeMap<(Holder, &'m str), Meaning<'m>>,
    /// Off wherever the players would see the outcome before the end.
    pub may_read_secrets: bool,
}

impl<'m> Names<'m> {
    pub(super) fn declare(
        &mut self,
        at: &Path,
        holder: Holder,
        name: &'m str,
        meaning: Meaning<'m>,
    ) -> Result<(), Fault> {
        let is_name = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.len() <= 60
            && name.chars().all(|letter| {
                letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_'
            });
        at.require(
            is_name,
            format!(
                "\"{name}\" is no name: use small letters, digits and _, and start with a letter"
            ),
        )?;
        let reserved: &[&str] = match holder {
            Holder::Event => &["a", "b", "event", "side", "round"],
            Holder::Battle => &["a", "b"],
            Holder::Side | Holder::Row => &[],
        };
        let is_new =
            !reserved.contains(&name) && self.known.insert((holder, name), meaning).is_none();
        at.require(is_new, format!("the name \"{name}\" is already taken"))?;
        at.require(
            self.known.len() <= 200,
            "a mission can have at most 200 fields and tallies",
        )
    }

    pub(super) fn meaning(&self, object: Object, name: &str) -> Option<Meaning<'m>> {
        self.known
            .iter()
            .find(|(key, _)| **key == (Holder::of(object), name))
            .map(|(_, meaning)| *meaning)
    }

    pub(super) fn expression(
        &self,
        at: &Path,
        expression: &Expression,
        gives: Gives,
    ) -> Result<(), Fault> {
        self.compiled(expression.compiled(), gives)
            .map_err(|cause| at.fault(format!("{cause}, in {expression:?}")))
    }

    pub(super) fn condition(&self, at: &Path, condition: Option<&Expression>) -> Result<(), Fault> {
        condition.map_or(Ok(()), |condition| {
            self.expression(at, condition, Gives::Truth)
        })
    }

    pub(super) fn template(&self, at: &Path, template: &Template) -> Result<(), Fault> {
        self.compiled(template.compiled(), Gives::Anything)
            .map_err(|cause| at.fault(format!("{cause}, in {template:?}")))
    }

    pub(super) fn checks(&self, at: &Path, checks: &[Check]) -> Result<(), Fault> {
        at.each("check", checks).try_for_each(|(at, check)| {
            self.expression(&at.key("refuse"), &check.refuse, Gives::Truth)?;
            self.template(&at.key("why"), &check.why)
        })
    }

    pub(super) fn awards(&self, at: &Path, key: &str, awards: &[Award]) -> Result<(), Fault> {
        at.each(key, awards).try_for_each(|(at, award)| {
            self.condition(&at.key("when"), award.when.as_ref())?;
            self.expression(&at.key("vp"), &award.vp, Gives::Whole)?;
            self.template(&at.key("why"), &award.why)
        })
    }

    fn compiled(&self, compiled: Result<&Compiled, String>, gives: Gives) -> Result<(), String> {
        let compiled = compiled?;
        for reference in &compiled.references {
            let (object, name) = (reference.object.name(), &reference.name);
            match (
                self.meaning(reference.object, name),
                &reference.compared_with,
            ) {
                (None, _) => {
                    let holder = Holder::of(reference.object);
                    let known: Vec<_> = self
                        .known
                        .keys()
                        .filter(|key| key.0 == holder)
                        .map(|key| key.1)
                        .collect();
                    let known = if known.is_empty() {
                        "nothing".into()
                    } else {
                        known.join(", ")
                    };
                    return Err(format!(
                        "unknown name \"{object}.{name}\" (here {object} has {known})"
                    ));
                }
                (Some(Meaning::Field(field)), _) if field.secret && !self.may_read_secrets => {
                    return Err(format!(
                        "\"{object}.{name}\" is secret, so only checks and end scoring can read it"
                    ));
                }
                (Some(Meaning::Field(field)), Some(word))
                    if matches!(field.kind, Kind::Choice | Kind::Tags)
                        && field.option(word).is_none() =>
                {
                    return Err(format!("\"{word}\" is not one of the options of {name}"));
                }
                _ => {}
            }
        }
        trial::run(compiled, self, gives)
    }
}
