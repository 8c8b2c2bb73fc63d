//! A battle never loses an answer, never ends in a blank, and its set-up can always be changed.

use battles::{Field, Kind, Mission, Question, Side, built_in};
use campaign::view::{BattleStage, MonitorBattle, Scope};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};
use throughline_tests::Table;

use crate::battles::{LEGIONS, apply, battle, fighting, log, set_up};

const GALACTICA: &str = include_str!("../../campaigns/missions/galactica.toml");

fn on(command: &str) -> Value {
    json!({"do": command, "battle": "x"})
}

fn fact(side: Option<&str>, name: &str, value: Value) -> Value {
    json!({"do": "set_battle_fact", "battle": "x", "side": side, "name": name, "value": value})
}

/// The set-up as the window would send it back, with these changes.
fn edit(table: &Table, changes: Value) -> Value {
    let mut plan = battle(table)["plan"].clone();
    plan["do"] = json!("edit_battle");
    plan.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    plan
}

fn secondaries(a: &str, b: &str) -> Value {
    json!({"setup": {"a": {"secondary": a}, "b": {"secondary": b}}})
}

fn quarters(own: u8, enemy: u8) -> Value {
    json!(vec![json!({"own": own, "enemy": enemy}); 4])
}

fn vp(table: &Table) -> Value {
    battle(table)["report"]["score"]["vp"].clone()
}

#[test]
fn answers_outlast_more_fighting_and_a_change_of_secondary() {
    let mut table = fighting(LEGIONS, secondaries("carnage", "control-the-battlefield"));
    table.play(json!([
        on("end_battle"),
        fact(Some("a"), "enemy_points", json!(1000)),
        fact(
            Some("a"),
            "enemy_losses",
            json!([{"points": 700, "models": 4, "lost": 4}])
        ),
        fact(Some("b"), "quarters", quarters(2, 1)),
        on("resume_battle"),
    ]));
    assert_eq!(vp(&table), json!({"a": 0, "b": 0}));
    table.play(edit(&table, secondaries("carnage", "breakthrough")));
    table.play(on("end_battle"));
    assert_eq!(vp(&table), json!({"a": 10, "b": 0}));
    table.play(fact(Some("b"), "broke_through", json!(1)));
    table.play(edit(
        &table,
        secondaries("carnage", "control-the-battlefield"),
    ));
    assert_eq!(vp(&table), json!({"a": 10, "b": 15}));
    assert_eq!(battle(&table)["report"]["stage"], "decided");
}

#[test]
fn an_answer_that_implies_another_comes_back_too() {
    let mut table = fighting(LEGIONS, secondaries("defiant", "defiant"));
    table.play(json!([
        {"do": "end_battle", "battle": "x", "facts": {"a": {"own_strength": 7, "enemy_strength": 6}}},
        on("resume_battle"),
        on("end_battle"),
    ]));
    assert_eq!(vp(&table), json!({"a": 5, "b": 15}));
}

#[test]
fn later_tiebreakers_outlast_a_slip_in_an_earlier_one_but_not_being_taken_back() {
    let mut table = fighting("galactica/annihilation-protocol", json!({}));
    let (health, winner) = (
        |to| fact(Some("b"), "health_percent", json!(to)),
        |table: &Table| battle(table)["report"]["score"]["winner"].clone(),
    );
    table.play(json!([
        fact(Some("a"), "health_percent", json!(50)),
        health(50),
        fact(Some("a"), "presence", json!(2)),
        fact(Some("b"), "presence", json!(5)),
        health(5),
    ]));
    assert_eq!(winner(&table), "a");
    table.play(health(50));
    assert_eq!(winner(&table), "b");
    table.play(json!([{"do": "set_battle_fact", "battle": "x", "side": "b", "name": "presence"}, health(5), health(50)]));
    assert_eq!(winner(&table), Value::Null);

    // What the fighting has since made impossible is asked for again.
    table.play(json!([
        on("resume_battle"),
        log(json!({"event": "destroyed", "command_center": "both"})),
        on("end_battle")
    ]));
    assert_eq!(battle(&table)["questions"].as_array().unwrap().len(), 2);
}

#[test]
fn two_answers_that_depend_on_each_other_change_together() {
    let control = "control-the-battlefield";
    let mut table = fighting(LEGIONS, secondaries(control, control));
    table.play(json!([
        fact(Some("a"), "quarters", quarters(2, 1)),
        fact(Some("b"), "quarters", quarters(1, 2))
    ]));
    let mut change = fact(Some("b"), "quarters", quarters(2, 1));
    table.refuses(change.clone(), "The two counts disagree");
    change["also"] = json!({"a": {"quarters": quarters(1, 2)}});
    table.play(change);
    assert_eq!(vp(&table), json!({"a": 0, "b": 15}));
}

#[test]
fn what_an_entry_left_out_is_asked_for_on_a_tie() {
    let mut table = fighting("galactica/attrition", json!({}));
    table.play(json!([
        log(json!({"event": "destroy", "side": "a", "vp": 3, "deployment_points": 4})),
        log(json!({"event": "destroy", "side": "b", "vp": 3})),
        on("end_battle"),
    ]));
    let question = &battle(&table)["questions"][0];
    assert_eq!(question["label"], "Deployment Points in entry 2 of the log");
    assert_eq!(
        (&question["side"], &question["tiebreaker"]),
        (&json!("b"), &json!(true))
    );
    table.refuses(
        fact(Some("b"), "deployment_points", json!(-1)),
        "at least 0",
    );
    table.play(fact(Some("b"), "deployment_points", json!(5)));
    assert_eq!(battle(&table)["report"]["score"]["winner"], "b");
    assert_eq!(battle(&table)["entries"][1]["deployment_points"], 5);
}

#[test]
fn a_logged_battle_that_is_resumed_asks_for_its_set_up() {
    let mut table = fighting(
        "shadow-war/assassination",
        json!({"totals": {"a": 3, "b": 1}}),
    );
    table.play(json!([
        on("resume_battle"),
        {"do": "end_battle", "battle": "x", "facts": {"target_fate": "slain", "attacker_units": 9, "attacker_units_slain": 0}},
    ]));
    assert_eq!(battle(&table)["questions"][0]["label"], "The target's tags");
    table.refuses(
        fact(None, "target", json!(["swarm"])),
        "cannot be the target",
    );
    table.play(fact(None, "target", json!(["vehicle"])));
    assert_eq!(vp(&table), json!({"a": 3, "b": 0}));
    table.play(apply());
}

fn any_value(field: &Field, rng: &mut StdRng) -> Value {
    let (least, most) = field.range();
    let option = |rng: &mut StdRng| json!(field.options.choose(rng).unwrap().id);
    match field.kind {
        _ if field.none.is_some() && rng.gen_bool(0.2) => Value::Null,
        Kind::Whole | Kind::Decimal => json!(rng.gen_range(least..=most.min(least + 3))),
        Kind::Flag => json!(rng.gen_bool(0.5)),
        Kind::Choice => option(rng),
        Kind::Tags => json!([option(rng)]),
        Kind::Text => json!("Mule"),
        Kind::Names => json!(["Mule"]),
        Kind::Table => (0..least.max(rng.gen_range(0..2)))
            .map(|_| any_values(&field.column, rng))
            .collect(),
    }
}

fn any_values(fields: &[Field], rng: &mut StdRng) -> Value {
    let mut facts = battles::Facts::new();
    for field in fields {
        for side in if field.per_side {
            Side::BOTH.map(Some).to_vec()
        } else {
            vec![None]
        } {
            let value = (!field.optional || rng.gen_bool(0.5)).then(|| any_value(field, rng));
            battles::write(&mut facts, side, &field.name, value);
        }
    }
    facts.into()
}

fn any_setup(mission: &Mission, rng: &mut StdRng) -> Value {
    let mut setup = any_values(&mission.setup, rng);
    for side in ["a", "b"] {
        if let Some(secondary) = mission.secondary.choose(rng) {
            setup[side] = any_values(&secondary.setup, rng);
            setup[side]["secondary"] = json!(secondary.id);
        }
    }
    setup
}

fn any_answer(questions: &[Question], rng: &mut StdRng) -> Option<Value> {
    let question = questions.choose(rng)?;
    Some(fact(
        question.side.map(Side::key),
        &question.field.name,
        any_value(&question.field, rng),
    ))
}

fn any_step(
    table: &Table,
    it: &MonitorBattle,
    mission: &Mission,
    rng: &mut StdRng,
) -> Option<Value> {
    let entry = mission.event.choose(rng).map(|event| {
        let mut entry = any_values(&event.field, rng);
        entry["event"] = json!(event.name);
        if !event.neutral {
            entry["side"] = json!(Side::BOTH.choose(rng));
        }
        entry
    });
    let logged = it.report.log.choose(rng).map(|line| &line.id);
    Some(match rng.gen_range(0..14) {
        0..3 => log(entry?),
        3 => json!({"do": "correct_battle_entry", "battle": "x", "entry": logged?, "to": entry?}),
        4 => json!({"do": "remove_battle_entry", "battle": "x", "entry": logged?}),
        5 | 6 => on("end_battle"),
        7 => on("resume_battle"),
        8 => edit(
            table,
            json!({"setup": any_setup(mission, rng), "totals": null}),
        ),
        9 => json!({"do": *["undo", "redo"].choose(rng)?, }),
        _ => any_answer(&it.questions, rng)?,
    })
}

#[test]
fn from_any_state_of_any_mission_there_is_a_result_or_a_next_question() {
    let rng = &mut StdRng::seed_from_u64(11);
    let now = |table: &Table| {
        table
            .campaign
            .monitor_view(Scope::Board)
            .table
            .battles
            .pop()
    };
    for mission in built_in().iter().flat_map(|pack| &pack.missions) {
        for round in 0..4 + 2 * mission.secondary.len() {
            let mut table = Table::new(json!([]));
            let logged = json!({"stakes": [], "totals": {"a": 1, "b": 1, "winner": "draw"}});
            let fought = json!({"stakes": [], "setup": any_setup(mission, rng)});
            if round % 2 == 0 || table.attempt(set_up(&mission.id, fought)).is_err() {
                table.play(json!([set_up(&mission.id, logged), on("resume_battle")]));
            }
            for _ in 0..25 {
                let Some(it) = now(&table) else {
                    table.play(json!({"do": "redo"}));
                    continue;
                };
                assert!(!it.needs_totals, "{it:?}");
                assert!(
                    it.report.stage != BattleStage::Ending || !it.questions.is_empty(),
                    "{it:?}"
                );
                // A copy scores the whole log afresh, where the campaign goes on from the last entry.
                assert_eq!(now(&table.clone()).as_ref(), Some(&it));
                if let Some(step) = any_step(&table, &it, mission, rng) {
                    drop(table.attempt(step));
                }
            }
            // And the questions lead to a result.
            drop(table.attempt(json!({"do": "redo"})));
            drop(table.attempt(on("end_battle")));
            let is_decided = (0..400).any(|_| {
                let it = now(&table).unwrap();
                it.report.stage == BattleStage::Decided || {
                    drop(table.attempt(any_answer(&it.questions, rng).unwrap()));
                    false
                }
            });
            assert!(is_decided, "{:?}", now(&table));
            table.play(apply());
        }
    }
}

#[test]
fn a_set_up_is_changed_whole_and_undone_in_one_step() {
    let mut table = fighting(LEGIONS, json!({"visibility": "secret", "pool": true}));
    table.play(json!([
        on("set_round"),
        log(json!({"event": "primary", "side": "a", "vp": 4}))
    ]));
    let before = battle(&table);
    // What is left out never reveals the battle or draws its secondaries again.
    table.play(
        json!({"do": "edit_battle", "id": "x", "mission": LEGIONS, "title": "The ford",
        "armies": {"a": "Ravens", "b": "Court"}, "rounds": 3}),
    );
    let (report, plan) = (&battle(&table)["report"], &battle(&table)["plan"]);
    assert_eq!(
        (&report["title"], &report["armies"]["a"]),
        (&json!("The ford"), &json!("Ravens"))
    );
    assert_eq!(
        (&report["round_limit"], &report["stakes"]),
        (&json!(3), &json!([]))
    );
    assert_eq!(
        (&plan["setup"], &report["log"]),
        (&before["plan"]["setup"], &before["report"]["log"])
    );
    assert_eq!(table.view("players")["table"]["battles"], json!([]));
    table.refuses(edit(&table, json!({"rounds": 1})), "already in round 2");
    table.refuses(edit(&table, json!({"draft": true})), "cannot be a draft");
    table.refuses(
        edit(&table, json!({"mission": "galactica/attrition"})),
        "keeps its mission",
    );
    table.play(json!({"do": "undo"}));
    assert_eq!(battle(&table), before);
}

#[test]
fn a_set_up_is_saved_after_a_stake_is_discarded_or_ended() {
    for draft in [true, false] {
        let mut table = crate::city();
        table.play(json!([
            {"do": "add_objective", "id": "ford", "title": "Take the ford", "difficulty": "basic", "draft": true},
            set_up("galactica/attrition", json!({"stakes": ["city", "ford"], "draft": draft})),
            {"do": "discard_draft", "draft": "ford"},
            {"do": "progress", "objective": "city", "by": 2},
        ]));
        assert_eq!(battle(&table)["plan"]["stakes"], json!(["city"]));
        table.play(edit(
            &table,
            json!({"stakes": ["city", "ford"], "rounds": 9}),
        ));
        assert_eq!(battle(&table)["report"]["round_limit"], 9);
    }
}

#[test]
fn a_draft_is_saved_and_begun_after_its_pack_changes_or_goes() {
    let pack = |field: &str| {
        let text = format!(
            "format = 1\nid = 'duel'\ngame = 'Duel'\n[[mission]]\nid = 'dawn'\nname = 'At Dawn'\n\
             setup = [{{ name = '{field}', label = 'Fog', kind = 'flag' }}]"
        );
        json!({"do": "load_pack", "text": text})
    };
    for change in [pack("mist"), json!({"do": "remove_pack", "pack": "duel"})] {
        let mut table = crate::city();
        table.play(json!([
            pack("fog"),
            set_up("duel/dawn", json!({"draft": true, "setup": {"fog": true}})),
            change
        ]));
        table
            .clone()
            .play(json!({"do": "put_into_play", "draft": "x"}));
        table.play(edit(&table, json!({"rounds": 2, "setup": {"fog": true}})));
        table.play(json!({"do": "put_into_play", "draft": "x"}));
        assert_eq!(battle(&table)["report"]["round_limit"], 2);
    }
    let mut table = fighting("galactica/attrition", json!({}));
    table.play(json!({"do": "load_pack", "text": GALACTICA.replace("id = \"attrition\"", "id = \"other\"")}));
    table.play(edit(&table, json!({"rounds": 2})));
}

#[test]
fn a_set_up_is_saved_after_the_pool_has_moved_on() {
    let pooled = |id| {
        let setup = &secondaries("carnage", "defiant")["setup"];
        set_up(LEGIONS, json!({"id": id, "pool": true, "setup": setup}))
    };
    let mut table = crate::city();
    table.play(json!([pooled("x"), {"do": "reset_pool"}, pooled("y")]));
    table.play(edit(&table, json!({"rounds": 6})));
    assert!(table.campaign.library().pool);
}

#[test]
fn a_refusal_names_its_field_apart_from_its_words() {
    let mut table = fighting(LEGIONS, secondaries("carnage", "defiant"));
    table.play(log(json!({"event": "primary", "side": "a", "vp": 4})));
    let mut rules = table.view("monitor")["table"]["rules"].clone();
    let mut loss = |dice: &str| {
        rules["difficulty"]["basic"]["failure_loss"] = json!(dice);
        json!({"do": "set_rules", "rules": rules})
    };
    let losses = |lost| json!([{"points": 700, "models": 4, "lost": lost}]);
    let both = json!({"a": {"enemy_points": 500, "enemy_losses": losses(4)}});
    for (command, field, words) in [
        (
            log(json!({"event": "primary", "side": "a"})),
            "entry.vp",
            "“VP this round” is missing.",
        ),
        (
            json!({"do": "enter_totals", "battle": "x", "totals": {"a": 1.5, "b": 0}}),
            "totals.a",
            "“1.5” is not a whole number.",
        ),
        (
            fact(Some("a"), "enemy_losses", losses(5)),
            "facts.a.enemy_losses[0].lost",
            "“Enemy detachments with losses”, row 1: 5 lost is more than its 4 models.",
        ),
        (
            json!({"do": "end_battle", "battle": "x", "facts": both}),
            "facts.a.enemy_losses",
            "The detachments with losses cost 700 points, more than the whole army's 500.",
        ),
        (
            edit(&table, json!({"armies": {"a": "Wardens", "b": " "}})),
            "armies.b",
            "An army's name cannot be empty.",
        ),
        (
            loss("1d4-2"),
            "rules.difficulty.basic.failure_loss",
            "“Basic: Stability lost on a Failure”: 1d4-2 cannot be a Stability loss: use plain dice that give 0 to 100.",
        ),
        (
            loss("1d1!"),
            "rules.difficulty.basic.failure_loss",
            "“Basic: Stability lost on a Failure”: A d1 would explode for ever.",
        ),
    ] {
        let refusal = table.attempt(command).unwrap_err();
        assert_eq!(
            (refusal.field.as_deref(), refusal.message.as_str()),
            (Some(field), words)
        );
    }
}

#[test]
fn uploads_are_settled_by_totals_that_differ() {
    let mut table = fighting("galactica/data-uplink", json!({"totals": {"a": 3, "b": 1}}));
    assert_eq!(battle(&table)["report"]["score"]["winner"], "a");
    table.refuses(
        json!({"do": "enter_totals", "battle": "x", "totals": {"a": 2, "b": 2}}),
        "decided by Presence",
    );
}
