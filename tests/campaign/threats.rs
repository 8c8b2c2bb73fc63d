//! Threats: how they fill, what they offer, and what players get of them.

use campaign::{
    Target,
    view::{Audience, EntryKind, Scope, plain},
};
use serde_json::{Value, json};
use throughline_tests::Table;

use crate::city;

/// The city, and a flood of four segments with these further fields.
fn flood(more: Value) -> Table {
    let mut add = json!({"do": "add_threat", "id": "flood", "title": "The flood", "segments": 4, "consequence": "The docks drown"});
    add.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    let mut table = city();
    table.play(add);
    table
}

fn advance(by: i32) -> Value {
    json!({"do": "advance_threat", "threat": "flood", "by": by})
}

fn accept(offer: &str) -> Value {
    json!({"do": "accept_offer", "offer": offer})
}

fn stands(table: &Table, who: &str) -> Value {
    let it = table.seen(who, "threats", "flood");
    json!([it["progress"], it["segments"], it["status"]])
}

#[test]
fn a_full_threat_happens_and_is_never_won() {
    let mut table = flood(json!({}));
    table.play(json!([advance(2), advance(-9)]));
    assert_eq!(stands(&table, "players"), json!([0, 4, "active"]));
    table.play(advance(i32::MAX));
    assert_eq!(stands(&table, "players"), json!([4, 4, "happened"]));
    let last = table.last_entry();
    assert_eq!(last.kind, EntryKind::ThreatHappened);
    assert_eq!(
        plain(&last.text),
        "The threat The flood comes to pass: The docks drown."
    );
    assert!(table.owed().is_empty() && table.offers().is_empty());
    assert!(table.objective("flood").is_null());
    table.refuses(advance(1), "has happened");
    table.refuses(
        json!({"do": "avert_threat", "threat": "flood"}),
        "has happened",
    );
    table.play(json!({"do": "reopen_threat", "threat": "flood"}));
    assert_eq!(stands(&table, "players"), json!([3, 4, "active"]));
    table.refuses(
        json!({"do": "progress_test", "objective": "flood"}),
        "no objective",
    );
}

#[test]
fn a_bad_threat_is_refused_at_its_field() {
    let mut table = flood(json!({}));
    table.play(json!([advance(3), {"do": "abandon", "objective": "city"}]));
    for (field, value, cause) in [
        ("title", json!(" "), "cannot be empty"),
        ("segments", json!(1), "2 to 24"),
        ("segments", json!(25), "2 to 24"),
        ("visibility", json!("personal"), "cannot be personal"),
        ("against", json!("nothing"), "no objective"),
        ("against", json!("city"), "has ended"),
    ] {
        for mut command in [
            json!({"do": "add_threat", "title": "Plot", "segments": 24}),
            json!({"do": "edit_threat", "threat": "flood"}),
        ] {
            command[field] = value.clone();
            table.refuses(command.clone(), cause);
            assert_eq!(table.attempt(command).unwrap_err().field.unwrap(), field);
        }
    }
    table.refuses(
        json!({"do": "edit_threat", "threat": "flood", "segments": 3}),
        "at least 4",
    );
    table.refuses(
        json!({"do": "add_threat", "id": "city", "title": "Plot", "segments": 2}),
        "in use",
    );
    table.refuses(advance(0), "at least one");
}

#[test]
fn time_only_offers_to_advance_it_and_unanswered_offers_add_up() {
    let mut table = flood(json!({"advances": "scenes"}));
    let scene =
        |visibility| json!({"do": "start_scene", "title": "Docks", "visibility": visibility});
    table.play(json!([scene("public"), scene("secret"), {"do": "end_scene"}]));
    assert!(table.offers().is_empty());
    table.play(json!([scene("public"), {"do": "end_scene"}]));
    assert_eq!(
        (table.offers(), stands(&table, "players")),
        (vec!["advance:flood".into()], json!([0, 4, "active"]))
    );
    assert_eq!(
        table.view("monitor")["table"]["undo"]["label"],
        "the end of the scene"
    );
    table.play(accept("advance:flood"));
    assert_eq!(stands(&table, "players"), json!([2, 4, "active"]));

    table.play(json!([{"do": "edit_threat", "threat": "flood", "advances": "sessions"}, {"do": "start_session"}, scene("public"), {"do": "end_session"}]));
    assert_eq!(
        table.view("monitor")["table"]["offers"][0]["what"],
        json!({"to": "advance", "by": 1, "makes_it_happen": false})
    );
    table.play(json!({"do": "avert_threat", "threat": "flood"}));
    assert!(table.offers().is_empty());
}

#[test]
fn happening_offers_the_failure_of_the_objective_that_it_is_against() {
    let mut table = flood(json!({"against": "city"}));
    table.play(advance(4));
    assert_eq!(
        (table.offers(), &table.objective("city")["status"]),
        (vec!["fail:flood".into()], &json!("active"))
    );
    table.play(json!({"do": "reopen_threat", "threat": "flood"}));
    assert!(table.offers().is_empty());
    table.play(json!([advance(1), accept("fail:flood")]));
    assert_eq!(table.objective("city")["status"], "failed");
    assert_eq!(table.owed(), ["stability_test city ana"]);
    assert!(
        table
            .journal("players")
            .contains("The threat The flood puts Hold the city out of reach.")
    );
    assert_eq!(
        table.view("monitor")["table"]["undo"]["label"],
        "the ending of “Hold the city”"
    );
}

#[test]
fn completing_that_objective_offers_its_averting() {
    let mut table = flood(json!({"against": "city"}));
    let complete = json!({"do": "progress", "objective": "city", "by": 2});
    table.play(complete.clone());
    assert_eq!(table.offers(), ["avert:flood"]);
    table.play(json!({"do": "reopen", "objective": "city"}));
    assert!(table.offers().is_empty());
    table.play(json!([complete, accept("avert:flood")]));
    assert_eq!(
        plain(&table.last_entry().text),
        "After Hold the city, the threat The flood is averted."
    );
    table.play(json!({"do": "hide", "objective": "city"}));
    assert!(!table.view("players").to_string().contains("city"));
    assert!(
        table
            .journal("players")
            .contains("The threat The flood is averted.")
    );
}

#[test]
fn a_draft_is_unseen_and_enters_without_its_drafting() {
    let mut table = flood(json!({"draft": true, "advances": "sessions", "title": "Working title"}));
    table.play(json!([
        {"do": "add_objective", "id": "dam", "title": "Mend the dam", "difficulty": "basic", "draft": true},
        {"do": "edit_threat", "threat": "flood", "title": "The flood", "against": "dam"},
        {"do": "start_session"}, {"do": "end_session"}, {"do": "discard_draft", "draft": "dam"},
    ]));
    table.refuses(advance(1), "still a draft");
    assert!(table.offers().is_empty() && !table.journal("monitor").contains("flood"));
    assert_eq!(table.view("players")["threats"], json!([]));
    table.play(json!([{"do": "add_objective", "id": "dam", "title": "Another", "difficulty": "basic"}, {"do": "put_into_play", "draft": "flood"}]));
    assert_eq!(
        plain(&table.last_entry().text),
        "A threat looms: The flood (0 of 4). If it fills: The docks drown."
    );
    assert!(!table.journal("players").contains("Working"));
}

#[test]
fn a_veil_leaves_the_title_and_the_ending() {
    let mut table = flood(
        json!({"visibility": "veiled", "against": "city", "advances": "scenes", "private_notes": "Sabotage"}),
    );
    table.play(json!([advance(2), {"do": "avert_threat", "threat": "flood", "reason": "One segment short"}]));
    assert_eq!(
        table.seen("players", "threats", "flood"),
        json!({"id": "flood", "title": "The flood", "segments": null, "progress": null, "status": "averted", "visibility": "veiled",
               "consequence": "", "advances": null, "against": null, "against_title": null})
    );
    assert!(
        table
            .journal("ana")
            .ends_with("A threat looms: The flood. \nThe threat The flood is averted. \n")
    );
}

#[test]
fn revealing_returns_to_the_level_and_gives_only_words_that_were_in_sight() {
    let hide = json!({"do": "hide_threat", "threat": "flood"});
    let mut table = flood(json!({"visibility": "veiled"}));
    table.play(hide.clone());
    assert!(!table.view("ana").to_string().contains("flood"));
    table.refuses(json!({"do": "undo"}), "would show players “The flood”");
    table.play(json!({"do": "reveal_threat", "threat": "flood"}));
    assert_eq!(
        table.seen("players", "threats", "flood")["visibility"],
        "veiled"
    );

    let mut table = flood(
        json!({"visibility": "secret", "title": "Oda opens the sluice", "consequence": "Oda wins"}),
    );
    table.play(json!([
        {"do": "advance_threat", "threat": "flood", "by": 2, "reason": "Rain"},
        {"do": "edit_threat", "threat": "flood", "title": "The flood", "consequence": "The docks drown"},
        {"do": "reveal_threat", "threat": "flood"},
    ]));
    assert!(
        table.journal("players").contains("Rain")
            && !table.view("players").to_string().contains("Oda")
    );
    table.play(json!([hide, {"do": "reveal_threat", "threat": "flood", "history": false}]));
    let page = table
        .campaign
        .page(&Audience::Players, &Target::Threat("flood".into()))
        .unwrap();
    let told: Vec<_> = page.entries.iter().map(|it| plain(&it.text)).collect();
    assert_eq!(
        told,
        ["A threat comes to light: The flood (2 of 4). If it fills: The docks drown."]
    );
}

#[test]
fn a_link_names_it_only_while_it_is_seen() {
    let mut table = flood(json!({}));
    table.play(json!([{"do": "note", "text": "Beware [[the flood]]"}, {"do": "edit_threat", "threat": "flood", "title": "The deluge"}]));
    assert!(table.journal("players").contains("Beware The deluge"));
    assert_eq!(
        table.campaign.search("deluge").names[0].link,
        Some(Target::Threat("flood".into()))
    );
    table.play(json!({"do": "hide_threat", "threat": "flood"}));
    assert!(table.journal("players").contains("Beware …"));
}

#[test]
fn correcting_the_tick_that_filled_it_takes_the_happening_back() {
    let mut table = flood(json!({"against": "city"}));
    table.play(
        json!([{"do": "start_session"}, advance(1), advance(3), {"do": "note", "text": "Later"}]),
    );
    let tick = table
        .entries("monitor")
        .into_iter()
        .rfind(|it| it.kind == EntryKind::Threat)
        .unwrap();
    table.play(json!([{"do": "correct", "entry": tick.id, "by": 1}, {"do": "end_session"}]));
    assert_eq!(stands(&table, "players"), json!([2, 4, "active"]));
    assert!(table.offers().is_empty());
    let closing = table
        .last_entry()
        .lines
        .iter()
        .map(|it| plain(it))
        .collect::<String>();
    assert!(closing.ends_with("Still looming: The flood (2 of 4).") && !closing.contains("pass"));
}

#[test]
fn the_recap_tells_of_a_danger_and_never_of_a_hidden_one() {
    let mut table = flood(json!({}));
    let add = |id, visibility| json!({"do": "add_threat", "id": id, "title": id, "segments": 6, "visibility": visibility});
    table.play(json!([
        add("Plague", "veiled"), add("Coup", "secret"), add("Fire", "public"), {"do": "start_session"}, advance(4),
        {"do": "avert_threat", "threat": "Fire"}, {"do": "end_session"}, {"do": "start_session"},
    ]));
    let recap: Vec<_> = table
        .last_entry()
        .lines
        .iter()
        .map(|it| plain(it))
        .collect();
    assert_eq!(
        recap,
        [
            "Last time, the threat The flood came to pass: The docks drown.",
            "A danger has passed: Fire.",
            "Still ahead: Hold the city (4 of 6).",
            "Still looming: Plague.",
        ]
    );
    let board = table
        .campaign
        .players_view(&Audience::Players, Scope::Board)
        .unwrap();
    assert_eq!(
        board.threats.iter().map(|it| &*it.id).collect::<Vec<_>>(),
        ["Plague"]
    );
}

/// A battle that the Legends' side ended with these VP against 5, over the city and the flood.
fn fought(id: &str, vp: i32) -> Value {
    json!({"id": id, "title": id, "mission": "galactica/power-relays", "armies": {"a": "Wardens", "b": "Court"},
           "legends_side": "a", "stakes": ["city", "flood"], "totals": {"a": vp, "b": 5}})
}

fn fight(table: &mut Table, id: &str, vp: i32) {
    let mut battle = fought(id, vp);
    battle["do"] = json!("set_up_battle");
    table.play(json!([battle, {"do": "apply_battle", "battle": id}]));
}

#[test]
fn a_defeat_fills_a_threat_at_stake_and_a_victory_erases() {
    let mut table = flood(json!({}));
    fight(&mut table, "Ford", 0);
    assert_eq!(stands(&table, "players"), json!([2, 4, "active"]));
    assert_eq!(table.objective("city")["progress"], 2);
    fight(&mut table, "Pass", 6);
    let journal = table.journal("players");
    for told in [
        "At stake: Hold the city; the threat The flood.",
        "After Ford, the threat The flood draws nearer by 2 segments, to 2 of 4.",
        "After Pass, the threat The flood is pushed back by a segment, to 1 of 4.",
    ] {
        assert!(journal.contains(told), "{journal}");
    }
    let reports = table.campaign.battles(&Audience::Players).unwrap();
    assert_eq!(
        reports[0].stakes[1].name().link,
        Some(Target::Threat("flood".into()))
    );

    table.play(json!([
        {"do": "start_engagement", "id": "day", "title": "The day", "tables": [fought("one", 0), fought("two", 4)]},
        {"do": "apply_engagement", "engagement": "day"},
    ]));
    assert_eq!(stands(&table, "players"), json!([4, 4, "happened"]));
    let mut late = fought("late", 9);
    late["do"] = json!("set_up_battle");
    table.refuses(late, "“The flood” has ended");
}

#[test]
fn a_hidden_threat_at_stake_shows_no_more_than_its_level_allows() {
    for (visibility, stake) in [
        ("secret", json!(null)),
        (
            "veiled",
            json!({"objective": "flood", "threat": true, "title": "The flood", "change": null}),
        ),
    ] {
        let mut table = flood(json!({"visibility": visibility}));
        fight(&mut table, "Ford", 0);
        assert_eq!(stands(&table, "monitor"), json!([2, 4, "active"]));
        let reports = json!(table.campaign.battles(&Audience::Players).unwrap());
        assert_eq!(reports[0]["stakes"][1], stake);
        assert!(!table.journal("players").contains("nearer"));
    }
}
