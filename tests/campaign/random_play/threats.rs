//! Random commands for threats.

use campaign::Campaign;
use rand::{Rng, rngs::StdRng};
use serde_json::{Value, json};

use super::{ANY_VISIBILITY, IDS, pick, words};

const THREATS: [&str; 2] = ["flood", "plot"];

/// Something done to the threat `id`, which may be set against one of `objectives`. It never changes a visibility.
pub fn on_threat(rng: &mut StdRng, id: &str, objectives: &[&str], visibility: &str) -> Value {
    let (words, by) = (words(rng), rng.gen_range(-2..5));
    let against = rng.gen_bool(0.6).then(|| pick(rng, objectives));
    let advances = rng
        .gen_bool(0.7)
        .then(|| pick(rng, &["scenes", "sessions"]));
    let offer = format!("{}:{id}", pick(rng, &["advance", "fail", "avert"]));
    match rng.gen_range(0..20) {
        0..4 => {
            json!({"do": "add_threat", "id": id, "title": words, "segments": rng.gen_range(2..7), "consequence": words,
                   "against": against, "advances": advances, "visibility": visibility, "draft": rng.gen_bool(0.2)})
        }
        4..9 => {
            json!({"do": "advance_threat", "threat": id, "by": by, "reason": rng.gen_bool(0.4).then_some(words)})
        }
        9 => json!({"do": "avert_threat", "threat": id, "reason": words}),
        10 | 11 => json!({"do": "reopen_threat", "threat": id, "reason": words}),
        12 => json!({"do": "edit_threat", "threat": id, "title": words}),
        13 => {
            json!({"do": "edit_threat", "threat": id, "consequence": words, "segments": rng.gen_range(2..9)})
        }
        14 => json!({"do": "edit_threat", "threat": id, "against": against, "advances": advances}),
        15..17 => json!({"do": "accept_offer", "offer": offer}),
        17 => json!({"do": "dismiss_offer", "offer": offer}),
        _ => {
            json!({"do": pick(rng, &["put_into_play", "put_into_play", "discard_draft"]), "draft": id})
        }
    }
}

pub fn any(rng: &mut StdRng, _: &Campaign) -> Value {
    let (id, visibility) = (pick(rng, &THREATS), pick(rng, &ANY_VISIBILITY));
    match rng.gen_range(0..12) {
        0 => json!({"do": "hide_threat", "threat": id}),
        1 => json!({"do": "reveal_threat", "threat": id, "history": rng.gen_bool(0.5)}),
        2 => json!({"do": "edit_threat", "threat": id, "visibility": visibility}),
        _ => on_threat(rng, id, &IDS, visibility),
    }
}
