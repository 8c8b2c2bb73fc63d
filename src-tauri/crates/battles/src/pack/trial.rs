//! Runs each expression on made-up values while the pack loads, so that a mistake of type, such as a number where a
//! condition belongs, shows then and not in the middle of a battle.

use rhai::{Array, Dynamic, EvalAltResult, Scope};

use super::names::{Gives, Meaning, Names};
use crate::Kind;
use crate::expression::Compiled;

pub(super) fn run(compiled: &Compiled, names: &Names, gives: Gives) -> Result<(), String> {
    for high in [false, true] {
        let mut scope = Scope::new();
        scope.push("none", ());
        for group in compiled
            .references
            .chunk_by(|one, next| one.object == next.object)
        {
            let values = group.iter().filter_map(|reference| {
                Some((
                    reference.name.as_str().into(),
                    sample(names.meaning(reference.object, &reference.name)?, high),
                ))
            });
            scope.push(group[0].object.name(), values.collect::<rhai::Map>());
        }
        match compiled.run(&mut scope) {
            Ok(value) => fits(&value, gives)?,
            Err(mut error) => match error.unwrap_inner() {
                // Real values may never divide by zero or fall outside a list.
                EvalAltResult::ErrorArithmetic(..) | EvalAltResult::ErrorArrayBounds(..) => {}
                _ => return Err(error.clear_position().to_string()),
            },
        }
    }
    Ok(())
}

fn fits(value: &Dynamic, gives: Gives) -> Result<(), String> {
    match gives {
        Gives::Truth if !value.is_bool() => Err("this must give true or false".into()),
        Gives::Whole if !value.is_int() => Err("this must give a whole number".into()),
        Gives::Rank if value.is_string() || value.is_array() => {
            Err("this must give a number, true or false".into())
        }
        _ => Ok(()),
    }
}

fn sample(meaning: Meaning, high: bool) -> Dynamic {
    let field = match meaning {
        Meaning::Field(field) => field,
        Meaning::Tally(start) => return rhai::serde::to_dynamic(start).unwrap_or_default(),
        Meaning::Number => return i64::from(high).into(),
        Meaning::Word => return "a".into(),
    };
    let (min, max) = field.range();
    let option = if high {
        field.options.last()
    } else {
        field.options.first()
    };
    let word = Dynamic::from(option.map_or("a", |option| &option.id).to_owned());
    match field.kind {
        Kind::Decimal if high => (min as f64 + 0.5).into(),
        Kind::Whole | Kind::Decimal | Kind::Table => {
            if high { max.min(min + 100) } else { min }.into()
        }
        Kind::Flag => high.into(),
        Kind::Choice | Kind::Text => word,
        Kind::Tags | Kind::Names => Array::from([word]).into(),
    }
}
