//! Legends, their Stability, and their players' proposals.

use campaign::{Error, limits};
use serde_json::{Value, json};
use throughline_tests::Table;

use crate::city;

fn propose(table: &mut Table, legend: &str, proposal: Value) -> Result<(), Error> {
    table.campaign.propose(
        &legend.into(),
        serde_json::from_value(proposal).unwrap(),
        table.now,
        &mut table.rng,
    )
}

#[test]
fn losing_five_shakes_and_reaching_zero_breaks() {
    for (stability, loss, offer) in [
        (50, 4, json!(null)),
        (50, 5, json!(false)),
        (4, 4, json!(true)),
    ] {
        let mut table = city();
        table.play(json!([
            {"do": "add_legend", "id": "cy", "name": "Cy", "stability": stability},
            {"do": "call_stability_test", "legends": ["cy"], "success_loss": "0", "failure_loss": "1d10"},
            {"do": "stability_test", "legend": "cy", "roll": 70, "loss": loss},
        ]));
        assert_eq!(table.view("monitor")["table"]["offers"][0]["broken"], offer);
    }
}

#[test]
fn a_condition_answers_the_offer_and_stays_until_cleared() {
    let mut table = city();
    table.play(
        json!({"do": "adjust_stability", "legend": "ana", "by": -200, "reason": "The abyss"}),
    );
    assert_eq!(table.offers(), ["condition:ana"]);
    table.play(json!([
        {"do": "add_condition", "legend": "ana", "condition": "Sleepless"},
        {"do": "adjust_stability", "legend": "ana", "by": 200},
    ]));
    assert!(table.offers().is_empty());
    assert_eq!(
        json!([
            table.legend("ana")["stability"],
            table.legend("ana")["conditions"]
        ]),
        json!([99, ["Sleepless"]])
    );
    table.play(json!({"do": "clear_condition", "legend": "ana", "condition": "Sleepless"}));
    assert_eq!(table.legend("ana")["conditions"], json!([]));
}

#[test]
fn an_absent_legends_rolls_wait_for_the_next_game_session() {
    let mut table = city();
    table.play(json!([
        {"do": "start_session"},
        {"do": "edit_objective", "objective": "city", "legends": ["ana", "bo"]},
        {"do": "set_presence", "legend": "ana", "presence": "absent"},
        {"do": "progress", "objective": "city", "by": 2},
        {"do": "roll_owed"},
    ]));
    assert_eq!(table.owed(), ["reward city ana"]);
    table.refuses(
        json!({"do": "reward", "objective": "city", "legend": "ana"}),
        "Ana is absent",
    );
    table.play(
        json!([{"do": "end_session"}, {"do": "reward", "objective": "city", "legend": "ana"}]),
    );
    assert!((1..=6).contains(&table.legend("ana")["legend_skill"].as_u64().unwrap()));
}

#[test]
fn the_dead_are_owed_nothing_and_hand_their_objectives_on() {
    let mut table = city();
    table.play(json!([
        {"do": "call_stability_test", "legends": ["ana"], "success_loss": "0", "failure_loss": "1"},
        {"do": "set_presence", "legend": "ana", "presence": "dead"},
    ]));
    assert_eq!(
        (table.owed(), table.offers()),
        (vec![], vec!["hand_over:ana".to_owned()])
    );
    let mut unclaimed = table.clone();
    unclaimed.play(json!({"do": "abandon", "objective": "city"}));
    assert!(unclaimed.owed().is_empty());
    table.play(json!([{"do": "hand_over", "legend": "ana", "to": "bo"}, {"do": "abandon", "objective": "city"}]));
    assert_eq!(table.owed(), ["stability_test city bo"]);
    table.play(json!({"do": "waive", "legend": "bo", "objective": "city"}));
    assert!(table.owed().is_empty());
}

#[test]
fn a_proposal_waits_in_the_tray_outside_undo() {
    let mut table = city();
    table.play(json!({"do": "undo"}));
    propose(
        &mut table,
        "bo",
        json!({"kind": "objective", "title": "Find my brother"}),
    )
    .unwrap();
    table.play(json!([{"do": "redo"}, {"do": "undo"}]));
    let id = table.view("monitor")["table"]["proposals"][0]["id"].clone();
    table.play(json!({"do": "add_objective", "title": "Find Bo's brother", "difficulty": "basic", "proposal": id}));
    assert_eq!(
        table.view("bo")["table"]["proposals"][0]["answer"],
        "accepted"
    );
    for who in ["monitor", "players", "ana"] {
        assert_eq!(table.view(who)["table"]["proposals"], json!([]));
    }
}

#[test]
fn a_player_can_ask_to_abandon_only_their_own() {
    let mut table = city();
    let ask = json!({"kind": "abandon", "objective": "city"});
    let not_theirs = propose(&mut table, "bo", ask.clone()).unwrap_err();
    assert_eq!(
        not_theirs,
        propose(
            &mut table,
            "bo",
            json!({"kind": "abandon", "objective": "none"})
        )
        .unwrap_err()
    );
    propose(&mut table, "ana", ask).unwrap();
    let id = table.view("monitor")["table"]["proposals"][0]["id"].clone();
    table.play(json!({"do": "accept_proposal", "proposal": id}));
    assert_eq!(table.objective("city")["ending"], "abandoned");
}

#[test]
fn only_so_many_proposals_wait() {
    let mut table = city();
    let accepted = (0..20).filter(|n| {
        propose(
            &mut table,
            "bo",
            json!({"kind": "objective", "title": n.to_string()}),
        )
        .is_ok()
    });
    assert_eq!(accepted.count(), limits::PROPOSALS);
}

#[test]
fn rolling_everything_owed_keeps_what_real_dice_showed() {
    let mut table = city();
    table.play(json!({"do": "call_stability_test", "legends": ["ana", "bo"], "success_loss": "0", "failure_loss": "1d20"}));
    let [ana, bo] = [0, 1].map(|at| table.view("monitor")["owed"][at]["id"].clone());
    let real = json!({"owed": ana, "roll": 91, "loss": 17});
    table.refuses(
        json!({"do": "roll_owed", "shown": [real, {"owed": bo, "roll": 101}]}),
        "Bo: ",
    );
    table.refuses(
        json!({"do": "roll_owed", "shown": [real, real]}),
        "given twice",
    );
    table.refuses(
        json!({"do": "roll_owed", "shown": [{"owed": "nothing"}]}),
        "not owed",
    );
    table.play(json!({"do": "roll_owed", "shown": [real]}));
    assert_eq!(table.legend("ana")["stability"], 33);
    assert!(table.owed().is_empty());
    table.play(json!({"do": "undo"}));
    assert_eq!(table.owed().len(), 2);
}

#[test]
fn one_objectives_rolls_are_settled_apart_from_a_secret_test() {
    let mut table = city();
    table.play(json!([
        {"do": "call_stability_test", "legends": ["bo"], "success_loss": "0", "failure_loss": "1", "visibility": "secret"},
        {"do": "abandon", "objective": "city"},
    ]));
    let hidden = [0, 1].map(|at| table.view("monitor")["owed"][at]["hidden"].clone());
    assert_eq!(hidden, [true, false]);
    table.refuses(json!({"do": "roll_owed", "objective": "town"}), "town");
    table.play(json!({"do": "roll_owed", "objective": "city"}));
    assert_eq!(table.owed(), ["stability_test - bo"]);
}
