//! Imports inside the campaign crate point one way. Between crates, Cargo sees to that.

use std::{fs, path::Path};

/// From the bottom up, each layer with the folders and files that belong to it. A subject's files
/// go by their own name, such as `decide` in `legends/decide.rs`.
const LAYERS: [&[&str]; 6] = [
    &["kernel"],
    &["event", "stored", "record"],
    &["apply", "state", "thing", "sight", "history", "campaign"],
    &["command", "decide", "turn", "writing"],
    &["facts", "words", "view", "journal"],
    &["play", "shelf"],
];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|names| names.contains(&name))
}

/// Each source file, as the names in its path and its code without comments.
fn sources(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = entries.flat_map(|entry| {
        let name = entry.file_stem().unwrap().to_string_lossy().into_owned();
        let path = [path, &[name]].concat();
        if entry.is_dir() {
            return sources(&entry, &path);
        }
        let text = fs::read_to_string(&entry).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let is_rust = entry.extension().is_some_and(|it| it == "rs");
        is_rust
            .then(|| (path, code.collect::<Vec<_>>().join("\n")))
            .into_iter()
            .collect()
    });
    read.collect()
}

/// The modules that code reaches into: every name before a `::`.
fn reached(code: &str) -> impl Iterator<Item = &str> {
    let before = code.match_indices("::").map(|(at, _)| &code[..at]);
    before.filter_map(|text| {
        text.rsplit(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    })
}

fn campaign() -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/crates/campaign/src");
    sources(&root, &[])
}

#[test]
fn no_file_reaches_into_a_layer_above_its_own() {
    let (mut upward, mut checked) = (Vec::new(), 0);
    for (path, code) in campaign() {
        let Some(own) = path.iter().find_map(|name| layer(name)) else {
            continue;
        };
        checked += 1;
        let above = reached(&code).filter(|name| layer(name) > Some(own));
        upward.extend(above.map(|name| format!("{} uses {name}", path.join("/"))));
    }
    assert_eq!(upward, [""; 0]);
    assert!(checked > 100);
}

#[test]
fn the_kernel_knows_nothing_outside_it() {
    let kernel: Vec<_> = campaign()
        .into_iter()
        .filter(|(path, _)| path[0] == "kernel")
        .collect();
    assert!(kernel.len() > 5);
    for (path, code) in kernel {
        assert!(
            !reached(&code).any(|name| name == "crate"),
            "{}",
            path.join("/")
        );
    }
}

#[test]
fn every_file_of_a_subject_belongs_to_a_layer() {
    let files = campaign().into_iter().map(|(path, _)| path);
    let strays = files.filter(|path| {
        path[0] != "lib"
            && !path
                .iter()
                .any(|name| name == "mod" || layer(name).is_some())
    });
    assert_eq!(
        strays.map(|path| path.join("/")).collect::<Vec<_>>(),
        [""; 0]
    );
}
