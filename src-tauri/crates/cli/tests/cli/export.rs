use std::fs;

use crate::Data;

fn played() -> Data {
    let data = Data::new();
    let script = r#"{"do":"start_session"}
        {"do":"add_objective","title":"Hold the gate","difficulty":"basic"}
        {"do":"start_session"}
        {"do":"note","text":"The butler did it.","visibility":"secret"}"#;
    data.play(script).ok();
    data
}

#[test]
fn exports_for_an_audience_and_a_game_session() {
    let data = played();
    let export = |args: &[&str]| data.run(&[&["export", "Saga"], args].concat());
    assert!(export(&[]).ok().contains("The butler did it."));
    assert!(!export(&["--as", "players"]).ok().contains("butler"));
    assert!(!export(&["--session", "1"]).ok().contains("butler"));
    assert!(
        export(&["--session", "1"])
            .ok()
            .contains("Where things stood after game session 1")
    );
    assert_eq!(export(&["--book", "-o", "book.html"]).ok(), "");
    assert!(
        fs::read_to_string(data.0.path().join("book.html"))
            .unwrap()
            .starts_with("<!DOCTYPE html>")
    );
    export(&["--as", "nobody"]).refused("nobody");
    export(&["--session", "3"]).refused("no game session 3");
    export(&["-o", "missing/journal.md"]).refused("Could not write missing/journal.md");
    assert_eq!(export(&["-o", "a.md", "--vault", "b"]).code, Some(2));
}

#[test]
fn a_vault_says_what_it_spared() {
    let data = played();
    let vault = ["export", "Saga", "--vault", "vault"];
    assert_eq!(data.run(&vault).ok(), "Notes up to date in vault: 4\n");
    data.write("vault/Objectives/Hold the gate.md", "Mine now.");
    assert!(
        data.run(&vault)
            .ok()
            .ends_with("Spared, since it was edited by hand: Objectives/Hold the gate.md\n")
    );
    data.run(&[&vault[..], &["--as", "players"]].concat())
        .refused("another edition");
    data.run(&["export", "Saga", "--vault", "script.jsonl"])
        .refused("script.jsonl");
}

#[test]
fn a_restored_copy_takes_over_the_vault_only_if_it_has_all_its_play() {
    let data = played();
    data.run(&["backup", "Saga", "-o", "early.jsonl"]).ok();
    data.play(r#"{"do":"add_page","name":"Old Rusk"}"#).ok();
    data.run(&["export", "Saga", "--vault", "vault"]).ok();
    data.run(&["backup", "Saga", "-o", "late.jsonl"]).ok();
    let export = |copy: &str| {
        data.run(&["restore", &format!("{copy}.jsonl"), "--name", copy])
            .ok();
        data.run(&["export", copy, "--vault", "vault"])
    };
    export("early").refused("later play than this copy");
    assert_eq!(export("late").ok(), "Notes up to date in vault: 5\n");
}
