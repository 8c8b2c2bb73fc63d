//! Objectives that had ended before they were entered.

use campaign::view::{Audience, EntryKind, Scope};
use serde_json::{Value, json};

use crate::city;

fn enter(id: &str, ended: &str, visibility: &str) -> Value {
    json!({"do": "add_objective", "id": id, "title": format!("The {id}"), "difficulty": "basic", "legends": ["ana"],
           "consequence": "Ruin", "parent": "city", "visibility": visibility, "ended": ended})
}

#[test]
fn nothing_is_owed_and_no_game_session_takes_the_credit() {
    let mut table = city();
    table.play(json!([
        {"do": "start_session"},
        enter("rescue", "completed", "public"),
        enter("siege", "failed", "public"),
        enter("pact", "failed", "veiled"),
        enter("plot", "completed", "secret"),
    ]));
    assert!(table.owed().is_empty() && table.offers().is_empty());
    let stands = |id| {
        ["status", "progress"].map(|field| table.seen("players", "objectives", id)[field].clone())
    };
    assert_eq!(
        json!([stands("rescue"), stands("siege")]),
        json!([["completed", 4], ["failed", 0]])
    );
    let board = table
        .campaign
        .players_view(&Audience::Players, Scope::Board)
        .unwrap();
    assert_eq!(board.objectives.len(), 1);
    assert!(
        board
            .journal
            .iter()
            .all(|it| !matches!(it.kind, EntryKind::Completed | EntryKind::Failed))
    );

    table.play(json!([{"do": "end_session"}, {"do": "start_session"}]));
    let journal = table.journal("players");
    let told: Vec<_> = journal
        .lines()
        .filter(|it| {
            ["rescue", "siege", "pact", "plot"]
                .iter()
                .any(|id| it.contains(id))
        })
        .map(str::trim)
        .collect();
    assert_eq!(
        told,
        [
            "From earlier in the story: The rescue (Basic), a step toward Hold the city, already completed.",
            "From earlier in the story: The siege (Basic), a step toward Hold the city, already failed.",
            "From earlier in the story: The pact, already failed.",
        ]
    );
    let recap = table.campaign.recap(Some(1), "").unwrap();
    assert!(
        !recap.contains("rescue") && !recap.contains("siege"),
        "{recap}"
    );
}

#[test]
fn it_is_no_draft_and_can_be_reopened() {
    let mut table = city();
    let mut draft = enter("siege", "failed", "public");
    draft["draft"] = json!(true);
    table.refuses(draft, "cannot be a draft");
    table.refuses(enter("siege", "won", "public"), "completed");
    table.play(json!([
        enter("siege", "failed", "public"),
        {"do": "reopen", "objective": "siege"},
        {"do": "progress", "objective": "siege", "by": 4},
    ]));
    assert_eq!(table.owed(), ["reward siege ana"]);
}
