//! Moving in: past game sessions take their place by date, and count down nothing.

use campaign::view::{Audience, Scope};
use serde_json::{Value, json};
use throughline_tests::Table;

fn past(date: &str, title: &str) -> Value {
    json!({"do": "add_past_session", "date": date, "title": title, "text": format!("Notes of {title}")})
}

fn sessions(table: &Table, who: &str) -> Vec<String> {
    let sessions = table.campaign.chronicle(&who.into()).unwrap().sessions;
    sessions
        .iter()
        .map(|it| format!("{} {}", it.number, it.title))
        .collect()
}

#[test]
fn the_first_evening_here_follows_the_past_ones() {
    let mut table = Table::new(json!([
        past("2025-03-08", "Second"),
        past("2025-03-01", "First")
    ]));
    table.play(json!([{"do": "start_session", "title": "Tonight"}, {"do": "end_session"}]));
    assert_eq!(
        sessions(&table, "players"),
        ["1 First", "2 Second", "3 Tonight"]
    );
    assert!(table.journal("players").contains("Game session 3 ends."));
    assert!(
        table
            .campaign
            .recap(Some(3), "")
            .unwrap()
            .contains("game session 3: Tonight")
    );
}

#[test]
fn one_added_later_is_told_in_its_place_and_not_in_the_running_journal() {
    let mut table = Table::new(
        json!([{"do": "start_session", "title": "Tonight"}, {"do": "note", "text": "Now"}]),
    );
    table.play(past("2025-03-01", "First"));
    let told = table.journal("players");
    assert!(told.find("Notes of First").unwrap() < told.find("Tonight").unwrap());
    assert_eq!(sessions(&table, "monitor"), ["1 First", "2 Tonight"]);
    let running = table.campaign.monitor_view(Scope::Board);
    assert_eq!(
        (running.journal.len(), running.table.session.unwrap().number),
        (2, 2)
    );
    assert_eq!(
        [1, 2].map(|it| table.campaign.session_journal(it).unwrap().len()),
        [2, 2]
    );
    table.play(json!({"do": "undo"}));
    assert_eq!(sessions(&table, "monitor"), ["1 Tonight"]);
}

#[test]
fn it_counts_no_deadline_down() {
    let mut table = Table::new(
        json!({"do": "add_objective", "id": "a", "title": "Run", "difficulty": "basic",
        "traits": ["timely"], "deadline": {"words": "Soon", "by": "sessions", "left": 1}}),
    );
    let before = table.objective("a");
    table.play(json!([
        past("2025-03-01", "First"),
        past("2025-03-08", "Second")
    ]));
    assert_eq!((table.objective("a"), table.offers().len()), (before, 0));
}

#[test]
fn a_number_and_a_date_can_be_changed() {
    let mut table = Table::new(
        json!([past("2025-03-01", "First"), {"do": "start_session", "title": "Tonight"}]),
    );
    table.play(json!({"do": "edit_session", "session": 2, "number": 9, "date": "2026-01-04"}));
    table.play(json!([{"do": "end_session"}, {"do": "start_session", "title": "Next"}]));
    assert_eq!(
        sessions(&table, "monitor"),
        ["1 First", "9 Tonight", "10 Next"]
    );
    assert_eq!(
        table.campaign.sessions()[1].date.unwrap().to_string(),
        "2026-01-04"
    );
    table.refuses(
        json!({"do": "edit_session", "session": 10, "number": 1}),
        "An earlier game session is number 1",
    );
    table.refuses(
        json!({"do": "edit_session", "session": 1, "date": "31.2.2025"}),
        "is not a date",
    );
    table.refuses(
        json!({"do": "remove_past_session", "session": 9}),
        "was played here",
    );
    table.refuses(
        json!({"do": "edit_session", "session": 4, "number": 5}),
        "no game session 4",
    );
}

#[test]
fn players_get_nothing_of_a_secret_one_until_it_is_revealed() {
    let mut hidden = past("2025-03-01", "The duke did it");
    hidden["visibility"] = json!("secret");
    let mut table = Table::new(json!([hidden]));
    assert_eq!(table.view("players"), Table::new(json!([])).view("players"));
    assert!(sessions(&table, "players").is_empty());
    assert_eq!(
        table
            .campaign
            .search_as(&Audience::Players, "duke")
            .unwrap()
            .entries,
        []
    );

    let note = table.last_entry().id;
    table.play(
        json!({"do": "edit_entry", "entry": note, "text": "A murder", "visibility": "public"}),
    );
    assert_eq!(sessions(&table, "players"), ["1 "]);
    assert!(!table.journal("players").contains("duke"));
}

#[test]
fn a_removed_one_leaves_the_story_and_the_search() {
    let mut table = Table::new(json!([past("2025-03-01", "First")]));
    assert_eq!(table.campaign.search("first").entries.len(), 2);
    table.play(json!({"do": "remove_past_session", "session": 1}));
    assert_eq!(
        (
            table.entries("monitor"),
            table.campaign.search("first").entries
        ),
        (vec![], vec![])
    );
}
