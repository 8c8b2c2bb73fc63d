//! The stored types, written out, so that none changes unnoticed.

use std::collections::{BTreeMap, HashSet};

use ts_rs::{TS, TypeVisitor};

use super::AnyEvent;

/// Each declaration, by the type's path in Rust.
#[derive(Default)]
struct Declarations(BTreeMap<&'static str, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let path = std::any::type_name::<T>();
        if T::output_path().is_none() || self.0.contains_key(path) {
            return;
        }
        self.0.insert(path, without_comments(&T::decl()));
        T::visit_dependencies(self);
    }
}

fn without_comments(declaration: &str) -> String {
    let code = declaration
        .split("/**")
        .map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
    code.flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" | {", "\n    | {")
}

/// If this fails, a stored type has changed. A new event, or a new field with a default, needs a
/// format that no release has written yet. Anything else would strand old campaigns.
#[test]
fn the_stored_types_are_as_committed() {
    let mut declarations = Declarations::default();
    declarations.visit::<AnyEvent>();
    let mut schema: Vec<_> = declarations.0.into_values().collect();
    schema.sort();
    schema.dedup();
    insta::assert_snapshot!("stored_types", schema.join("\n\n"));
}

#[test]
fn no_two_subjects_store_an_event_under_one_name() {
    let mut seen = HashSet::new();
    let twice: Vec<_> = AnyEvent::NAMES
        .concat()
        .into_iter()
        .filter(|name| !seen.insert(*name))
        .collect();
    assert_eq!(twice, [""; 0]);
}
