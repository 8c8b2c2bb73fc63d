//! The campaign crate, through its public functions.

mod already_ended;
mod backups;
mod battle_endings;
mod battles;
mod carry_over;
mod cases;
mod corrections;
mod damage;
mod engagements;
mod format_1;
mod format_2;
mod frozen;
mod hidden_words;
mod importing;
mod journal;
mod layers;
mod long_texts;
mod mistakes;
mod pages;
mod party;
mod past_sessions;
mod phones;
mod picture_files;
mod pictures;
mod play;
mod prep;
mod properties;
mod random_play;
mod recaps;
mod revealing;
mod secret_pages;
mod secrets;
mod shelf;
mod threats;
mod visibility;
mod writing;

use serde_json::json;
use throughline_tests::Table;

/// Ana and Bo, and Ana's Challenging defence of a city at 4 of 6.
fn city() -> Table {
    Table::new(json!([
        {"do": "add_legend", "id": "ana", "name": "Ana"},
        {"do": "add_legend", "id": "bo", "name": "Bo"},
        {"do": "add_objective", "id": "city", "title": "Hold the city", "difficulty": "challenging",
         "traits": ["material"], "consequence": "The city burns", "legends": ["ana"]},
        {"do": "progress", "objective": "city", "by": 4},
    ]))
}
