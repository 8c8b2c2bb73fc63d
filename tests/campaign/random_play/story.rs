//! Random commands for game sessions, scenes, notes and the mending of entries.

use campaign::{
    Campaign,
    view::{EntryKind, Scope},
};
use rand::{Rng, rngs::StdRng, seq::IteratorRandom};
use serde_json::{Value, json};

use super::{ANY_VISIBILITY, IDS, LEGENDS, pick, words};

/// Something that is public or secret in itself.
pub fn aside(rng: &mut StdRng, visibility: &str) -> Value {
    let (legend, words) = (pick(rng, &LEGENDS), words(rng));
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

/// Something done to a journal entry, but for changing who reads it.
pub fn on_entry(rng: &mut StdRng, entry: &str) -> Value {
    match rng.gen_range(0..5) {
        0 => json!({"do": "edit_entry", "entry": entry, "text": words(rng)}),
        1 => json!({"do": "correct", "entry": entry, "by": rng.gen_range(-2..3)}),
        2 => json!({"do": "correct", "entry": entry, "roll": rng.gen_range(1..5)}),
        _ => json!({"do": "correct", "entry": entry, "reason": words(rng)}),
    }
}

pub fn any(rng: &mut StdRng, _: &Campaign) -> Value {
    let visibility = pick(rng, &ANY_VISIBILITY);
    match rng.gen_range(0..6) {
        0 | 1 => aside(rng, visibility),
        2 | 3 => at_the_table(rng),
        4 => json!({"do": "end_scene"}),
        _ => json!({"do": "draft_note", "id": pick(rng, &IDS), "text": "[[x|a]] soon"}),
    }
}

pub fn any_mending(rng: &mut StdRng, campaign: &Campaign) -> Value {
    let journal = campaign.monitor_view(Scope::Board).journal;
    let scene = journal.iter().rfind(|it| it.kind == EntryKind::Scene);
    // An id that names no entry, or an event that is not told, must be safe too.
    let guess = format!("{}.{}", rng.gen_range(1..60), rng.gen_range(0..3));
    let entry = journal
        .iter()
        .choose(rng)
        .filter(|_| rng.gen_bool(0.8))
        .map_or(&guess, |it| &it.id);
    match rng.gen_range(0..8) {
        0 => json!({"do": "edit_entry", "entry": entry, "visibility": pick(rng, &ANY_VISIBILITY)}),
        1 => json!({"do": "hide_scene", "entry": scene.map_or(entry, |it| &it.id)}),
        _ => on_entry(rng, entry),
    }
}
