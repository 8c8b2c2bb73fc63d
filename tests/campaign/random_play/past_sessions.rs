//! Commands for past game sessions, and for the number and date of any.

use campaign::Campaign;
use rand::{Rng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};

use super::{pick, words};

pub fn any(rng: &mut StdRng, campaign: &Campaign) -> Value {
    let session = campaign.sessions().choose(rng).map_or(1, |it| it.number);
    let date = pick(
        rng,
        &["2025-03-01", "2025-06-14", "2026-01-05", "2027-01-01", ""],
    );
    match rng.gen_range(0..7) {
        0..3 => {
            json!({"do": "add_past_session", "date": date, "title": words(rng), "text": words(rng),
                       "visibility": pick(rng, &["public", "secret"])})
        }
        3 => json!({"do": "add_past_note", "session": session, "text": "With [[ana]]"}),
        4 => json!({"do": "edit_session", "session": session, "number": rng.gen_range(0..9)}),
        5 => json!({"do": "edit_session", "session": session, "date": date, "title": words(rng)}),
        _ => json!({"do": "remove_past_session", "session": session}),
    }
}
