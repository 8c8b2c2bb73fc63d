//! Random commands, many of them legal, for the property tests.

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{Rng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};

pub const LEGENDS: [&str; 3] = ["ana", "bo", "cy"];
pub const ANY_VISIBILITY: [&str; 4] = ["public", "veiled", "personal", "secret"];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::with_cases(cases)
    }
}

pub fn party() -> Value {
    json!(LEGENDS.map(|id| json!({"do": "add_legend", "id": id, "name": id})))
}

pub fn pick<'a>(rng: &mut StdRng, from: &[&'a str]) -> &'a str {
    from.choose(rng).unwrap()
}

/// Something done to one of `ids`, under one of `parents`. It never changes a visibility.
pub fn on_objective(rng: &mut StdRng, ids: &[&str], parents: &[&str], visibility: &str) -> Value {
    let (id, legend, parent) = (pick(rng, ids), pick(rng, &LEGENDS), pick(rng, parents));
    let difficulty = pick(rng, &["simple", "basic", "challenging", "legendary"]);
    let (words, face, d100) = (
        format!("words {}", rng.gen_range(0..99)),
        rng.gen_range(1..=6),
        rng.gen_range(1..=100),
    );
    let deadline =
        json!({"words": words, "by": pick(rng, &["scenes", "sessions", "hand"]), "left": face});
    match rng.gen_range(0..30) {
        0..3 => {
            json!({"do": "add_objective", "id": id, "title": words, "difficulty": difficulty, "traits": ["material"],
                       "consequence": words, "legends": [legend], "visibility": visibility, "draft": face == 1})
        }
        3..5 => {
            json!({"do": "add_objective", "id": id, "title": words, "difficulty": difficulty, "traits": ["timely"],
                       "deadline": deadline, "legends": [legend], "visibility": visibility, "parent": parent})
        }
        5..10 => {
            json!({"do": "progress", "objective": id, "by": face - 2, "reason": (d100 < 40).then_some(words)})
        }
        10..12 => {
            json!({"do": "activity_test", "objective": id, "legend": legend, "target": 60, "roll": d100})
        }
        12..14 => json!({"do": "progress_test", "objective": id, "roll": face}),
        14 => json!({"do": "double_down", "objective": id, "title": words}),
        15 => {
            json!({"do": pick(rng, &["give_up", "abandon", "make_impossible", "miss_deadline"]), "objective": id})
        }
        16 | 17 => json!({"do": pick(rng, &["reopen", "count_down"]), "objective": id}),
        18 => json!({"do": "reward", "objective": id, "legend": legend, "roll": face}),
        19 => {
            json!({"do": "stability_test", "objective": id, "legend": legend, "outcome": (d100 < 70).then_some("failure"), "loss": face})
        }
        20 => json!({"do": "waive", "objective": id, "legend": legend}),
        21 => {
            json!({"do": "edit_objective", "objective": id, "title": words, "consequence": words})
        }
        22 => json!({"do": "edit_objective", "objective": id, "difficulty": difficulty}),
        23 => {
            json!({"do": "edit_objective", "objective": id, "parent": (face > 2).then_some(parent)})
        }
        24 => json!({"do": "edit_objective", "objective": id, "legends": [legend]}),
        25 => json!({"do": "set_contributors", "objective": id, "legends": [legend]}),
        26 => json!({"do": "twist", "objective": id, "text": words}),
        27 => json!({"do": "accept_offer", "offer": format!("step:{id}")}),
        _ => {
            json!({"do": pick(rng, &["put_into_play", "put_into_play", "discard_draft"]), "draft": id})
        }
    }
}

/// Something that is public or secret in itself.
pub fn aside(rng: &mut StdRng, visibility: &str) -> Value {
    let (legend, words) = (
        pick(rng, &LEGENDS),
        format!("words {}", rng.gen_range(0..99)),
    );
    match rng.gen_range(0..5) {
        0 | 1 => {
            json!({"do": "note", "text": format!("{words} for [[{legend}]]"), "visibility": visibility})
        }
        2 => json!({"do": "start_scene", "title": words, "visibility": visibility}),
        3 => {
            json!({"do": "roll", "dice": "2d6", "total": rng.gen_range(2..=12), "reason": words, "visibility": visibility})
        }
        _ => {
            json!({"do": "call_stability_test", "legends": [legend], "success_loss": "0", "failure_loss": "1", "reason": words, "visibility": visibility})
        }
    }
}

/// Something done to the battle `id`, with one of `stakes` at stake.
pub fn on_battle(rng: &mut StdRng, id: &str, stakes: &[&str], visibility: &str) -> Value {
    let side = pick(rng, &["a", "b"]);
    let armies = json!({"a": "Wardens", "b": "Court"});
    match rng.gen_range(0..12) {
        0..3 => {
            json!({"do": "set_up_battle", "id": id, "mission": "galactica/power-relays", "armies": armies,
                       "legends_side": side, "stakes": [pick(rng, stakes)], "visibility": visibility, "draft": rng.gen_bool(0.2)})
        }
        3..6 => {
            json!({"do": "log_battle", "battle": id, "entry": {"event": "end_turn", "side": side, "relays": rng.gen_range(0..4)}})
        }
        6 => {
            json!({"do": pick(rng, &["set_round", "resume_battle", "call_off_battle"]), "battle": id})
        }
        7 => json!({"do": "put_into_play", "draft": id}),
        8 | 9 => json!({"do": "end_battle", "battle": id}),
        _ => json!({"do": "apply_battle", "battle": id}),
    }
}

/// Something that the whole table always sees.
pub fn at_the_table(rng: &mut StdRng) -> Value {
    let legend = pick(rng, &LEGENDS);
    match rng.gen_range(0..6) {
        0 | 1 => json!({"do": pick(rng, &["start_session", "end_session"])}),
        2 | 3 => {
            json!({"do": "set_presence", "legend": legend, "presence": pick(rng, &["present", "present", "present", "absent", "dead"])})
        }
        _ => {
            json!({"do": pick(rng, &["add_condition", "clear_condition"]), "legend": legend, "condition": "Haunted"})
        }
    }
}

/// Any command at all, but for undo and redo. `played` is about how many records there are.
pub fn anything(rng: &mut StdRng, played: usize) -> Value {
    const IDS: [&str; 4] = ["a", "b", "c", "d"];
    let (visibility, legend) = (pick(rng, &ANY_VISIBILITY), pick(rng, &LEGENDS));
    let entry = format!("{}.{}", rng.gen_range(1..played + 2), rng.gen_range(0..2));
    match rng.gen_range(0..36) {
        30.. => {
            let id = pick(rng, &["ford", "pass"]);
            on_battle(rng, id, &IDS, visibility)
        }
        0..16 => on_objective(rng, &IDS, &IDS, visibility),
        16..18 => aside(rng, visibility),
        18..20 => at_the_table(rng),
        20 => {
            json!({"do": "edit_objective", "objective": pick(rng, &IDS), "visibility": visibility})
        }
        21 => json!({"do": pick(rng, &["roll_owed", "end_scene"])}),
        22 => json!({"do": "adjust_stability", "legend": legend, "by": rng.gen_range(-40..30)}),
        23 => json!({"do": "hand_over", "legend": legend, "to": pick(rng, &LEGENDS)}),
        24 => json!({"do": "draft_note", "id": pick(rng, &IDS), "text": "[[x|a]] soon"}),
        25 => json!({"do": "edit_entry", "entry": entry, "text": "Edited"}),
        26 => json!({"do": "edit_entry", "entry": entry, "visibility": visibility}),
        _ => json!({"do": "correct", "entry": entry}),
    }
}
