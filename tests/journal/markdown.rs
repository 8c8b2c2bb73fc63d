use jiff::{SignedDuration, tz};
use journal::{Journal, TimeZone};
use serde_json::json;
use throughline_tests::Table;

use crate::{edition, note, objective, parsed::Parsed, sample};

#[test]
fn the_monitors_edition() {
    insta::assert_snapshot!(edition(&sample(), "monitor").markdown());
}

#[test]
fn the_players_edition() {
    insta::assert_snapshot!(edition(&sample(), "players").markdown());
}

#[test]
fn one_game_session_leaves_out_the_others() {
    let markdown = edition(&sample(), "monitor")
        .of_session(Some(1))
        .unwrap()
        .markdown();
    assert_eq!(
        Parsed::file(&markdown).words_in("h2"),
        [
            "Contents",
            "Game session 1: Notice to Quit",
            "Where things stand today",
            "People",
            "Things"
        ]
    );
    assert!(markdown.contains("| ↳ Steal the Assessor’s ledger |"));
    assert!(!markdown.contains("Salt Barons"));
    let refusal = edition(&sample(), "monitor")
        .of_session(Some(6))
        .err()
        .unwrap();
    assert_eq!(
        refusal.message,
        "There is no game session 6: the campaign has had 5."
    );
}

#[test]
fn a_battle_under_way_is_reported_so_far() {
    let table = Table::new(json!([
        {"do": "set_up_battle", "id": "b", "mission": "galactica/power-relays", "armies": {"a": "A|B", "b": "*C*"}},
        {"do": "log_battle", "battle": "b", "entry": {"event": "end_turn", "side": "b", "relays": 2}},
    ]));
    let parsed = Parsed::file(&edition(&table, "players").markdown());
    assert_eq!(
        parsed.words_in("Table TableHead TableCell")[..3],
        ["VP", "A|B", "*C*"]
    );
    assert_eq!(
        parsed.words_in("Table TableRow TableCell")[..8],
        ["Round 1", "0", "2", "So far", "0", "2", "*C*", "2"]
    );
}

#[test]
fn play_outside_sessions_goes_by_the_readers_date() {
    let mut table = Table::new(json!([note("Evening")]));
    table.now += SignedDuration::from_hours(3);
    table.play(note("Late"));
    let days = |hours| {
        let chronicle = table.campaign.chronicle(&"monitor".into()).unwrap();
        let parsed =
            Parsed::file(&Journal::new(chronicle, TimeZone::fixed(tz::offset(hours))).markdown());
        parsed
            .words_in("h2")
            .into_iter()
            .filter(|title| title.ends_with("2026"))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(days(0), ["Monday 5 January 2026"]);
    assert_eq!(days(3), ["Monday 5 January 2026", "Tuesday 6 January 2026"]);
}

#[test]
fn the_contents_tell_namesakes_apart() {
    let scene = |title| json!({"do": "start_scene", "title": title});
    let table = Table::new(
        json!([{"do": "start_session"}, scene("The Keep!"), note("# The keep"), scene("The keep"), scene("Contents"), scene("東京 1")]),
    );
    let links = Parsed::file(&edition(&table, "monitor").markdown()).links;
    assert_eq!(
        links,
        [
            "#game-session-1",
            "#the-keep",
            "#the-keep-2",
            "#contents-1",
            "#東京-1",
            "#where-things-stand-today"
        ]
    );
}

#[test]
fn plain_titles_get_no_backslashes() {
    let title = "Dr. O'Neil's \"Plan B\" (v2.0): 50% R&D - snake_case, #1, a+b=c! 東京 🎲";
    let markdown = edition(&Table::new(json!([objective("o", title)])), "monitor").markdown();
    assert_eq!(markdown.matches(title).count(), 2, "{markdown}");
}

#[test]
fn a_note_keeps_its_formatting() {
    let typed = "Some *stress*, **more**, ~~less~~, `code` and [a link](https://example.org/a_b).\n\n\
        > Quoted\n>\n> * and listed\n\n3. three\n4. four\n   * nested\n\n| a | b |\n| --- | --: |\n| `x\\|y` | 2 |\n\n```\nlet x;\n```";
    let markdown = edition(&Table::new(json!([note(typed)])), "monitor").markdown();
    assert!(markdown.contains(typed), "{markdown}");
}

#[test]
fn an_accent_that_stands_apart_stays_in_its_anchor() {
    let table = Table::new(json!([{"do": "start_session", "title": "Cafe\u{301}!"}]));
    let markdown = edition(&table, "players").markdown();
    assert!(markdown.contains("(#game-session-1-cafe\u{301})"));
}
