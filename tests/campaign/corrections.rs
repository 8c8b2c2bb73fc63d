//! Mending an old mistake without undoing the play after it.

use campaign::view::plain;
use serde_json::json;
use throughline_tests::command;

use crate::city;

#[test]
fn a_correction_is_previewed_appended_and_linked() {
    let mut table = city();
    table.play(json!({"do": "activity_test", "objective": "city", "legend": "ana", "target": 50, "roll": 77}));
    let mistake = table.last_entry();
    table.play(json!([{"do": "progress", "objective": "city", "by": 1}, {"do": "note", "text": "Later play."}]));
    let correct = json!({"do": "correct", "entry": mistake.id, "reason": "Misread"});

    let before = table.campaign.clone();
    let preview = table
        .campaign
        .preview(command(correct.clone()), table.now, &mut table.rng)
        .unwrap();
    assert!(table.campaign == before);

    table.play(correct.clone());
    let mend = table.last_entry();
    assert_eq!(plain(&preview[0].text), plain(&mend.text));
    assert_eq!(
        (mend.corrects.unwrap().id, mend.remark.as_str()),
        (mistake.id, "Misread")
    );
    assert_eq!(table.objective("city")["progress"], 5);
    assert!(table.journal("monitor").contains("Later play."));
    table.refuses(correct, "corrected already");
}

#[test]
fn a_run_of_ticks_is_corrected_and_edited_as_one() {
    let mut table = city();
    table.play(json!([
        {"do": "note", "text": "Night falls."},
        {"do": "progress", "objective": "city", "by": -1, "reason": "Fire"},
        {"do": "progress", "objective": "city", "by": -2, "reason": "Panic"},
    ]));
    let run = table.last_entry();
    assert_eq!(run.remark, "Fire; Panic");
    table.play(json!({"do": "edit_entry", "entry": run.id, "text": "Smoke"}));
    assert_eq!(table.last_entry().remark, "Smoke");
    table.play(json!({"do": "correct", "entry": run.id}));
    assert_eq!(table.objective("city")["progress"], 4);
}

#[test]
fn correcting_the_tick_that_ended_an_objective_reopens_it() {
    let mut table = city();
    table.play(
        json!([{"do": "note", "text": "."}, {"do": "progress", "objective": "city", "by": 2}]),
    );
    let tick = table.entries("monitor").into_iter().nth_back(1).unwrap();
    table.play(json!({"do": "correct", "entry": tick.id}));
    assert_eq!(
        json!([
            table.objective("city")["status"],
            table.objective("city")["progress"]
        ]),
        json!(["active", 4])
    );
    assert!(table.owed().is_empty());
}

#[test]
fn a_correction_never_fails_a_timely_objective() {
    let mut table = city();
    let tick = table.last_entry();
    table.play(json!([
        {"do": "edit_objective", "objective": "city", "traits": ["timely"]},
        {"do": "progress", "objective": "city", "by": -3},
        {"do": "correct", "entry": tick.id},
    ]));
    assert_eq!(
        json!([
            table.objective("city")["status"],
            table.objective("city")["progress"]
        ]),
        json!(["active", 0])
    );
}

#[test]
fn correcting_a_stability_test_gives_back_only_its_own_loss() {
    let mut table = city();
    table.play(json!([
        {"do": "abandon", "objective": "city"},
        {"do": "stability_test", "objective": "city", "legend": "ana", "roll": 80, "loss": 4},
    ]));
    let test = table.last_entry();
    table.play(json!([{"do": "adjust_stability", "legend": "ana", "by": -1}, {"do": "correct", "entry": test.id}]));
    assert_eq!(table.legend("ana")["stability"], 49);
}

#[test]
fn notes_and_titles_are_edited_in_place() {
    let mut table = city();
    for start in [
        json!({"do": "start_session", "title": "Tpyo"}),
        json!({"do": "start_scene", "title": "Tpyo"}),
        json!({"do": "note", "text": "Tpyo"}),
    ] {
        table.play(start);
        table.play(json!({"do": "edit_entry", "entry": table.last_entry().id, "text": "Mended"}));
    }
    let journal = table.journal("players");
    assert_eq!(
        (
            journal.matches("Mended").count(),
            journal.matches("Tpyo").count()
        ),
        (3, 0)
    );
    table.refuses(
        json!({"do": "correct", "entry": table.last_entry().id}),
        "no opposite change",
    );
    table.refuses(
        json!({"do": "edit_entry", "entry": "999.0", "text": "x"}),
        "no journal entry",
    );
}

#[test]
fn a_correction_is_marked_for_those_who_read_it() {
    for (visibility, read_by_ana) in [("personal", true), ("secret", false)] {
        let mut table = city();
        table.play(json!([
            {"do": "edit_objective", "objective": "city", "visibility": visibility},
            {"do": "abandon", "objective": "city"},
            {"do": "stability_test", "objective": "city", "legend": "ana", "roll": 80, "loss": 4},
        ]));
        let test = table.last_entry();
        table.play(json!({"do": "correct", "entry": test.id, "reason": "A cocked die"}));
        assert_eq!(
            json!(table.last_entry().handles.unwrap().visibility),
            visibility
        );
        assert_eq!(table.journal("ana").contains("A cocked die"), read_by_ana);
        assert!(!table.journal("bo").contains("A cocked die"));
    }
}
