//! A long, plausible campaign.

use campaign::{Id, Shelf};
use jiff::{SignedDuration, Timestamp};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};

use crate::command;

const LEGENDS: [&str; 5] = ["Ysolde", "Bram", "Chiyo", "Dário", "Eirik"];
const WORDS: [&str; 16] = [
    "harbour", "signal", "bridge", "envoy", "furnace", "archive", "convoy", "orchard", "beacon",
    "ledger", "café", "garrison", "crossing", "reactor", "council", "storm",
];
const SESSION: usize = 250;
const SCENE: usize = 40;

/// Stores `commands` commands of mixed play that keeps `open` objectives on the board.
/// The objective `bench` stays open and empty, for a benchmark to tick.
pub fn long_campaign(shelf: &Shelf, name: &str, commands: usize, open: usize) -> Id {
    let mut script = Script {
        rng: StdRng::seed_from_u64(1),
        commands: Vec::new(),
        open: Vec::new(),
    };
    script.commands.extend(
        LEGENDS.map(|name| json!({"do": "add_legend", "id": name, "name": name, "stability": 70})),
    );
    script.commands.push(json!({"do": "add_objective", "id": "bench", "title": "Keep the beacon lit", "difficulty": "legendary"}));
    while script.commands.len() < commands {
        if script.open.len() + 1 < open {
            script.begin()
        } else {
            script.play()
        }
    }
    let start: Timestamp = "2020-01-06T19:00:00Z".parse().unwrap();
    let timed = script
        .commands
        .into_iter()
        .take(commands)
        .enumerate()
        .map(|(index, json)| {
            let seconds = index / SESSION * 4 * 86_400 + index % SESSION * 45;
            (
                start + SignedDuration::from_secs(seconds as i64),
                command(json),
            )
        });
    shelf.create_from(name, timed, 1).unwrap()
}

struct Script {
    rng: StdRng,
    commands: Vec<Value>,
    /// Each with its progress, out of 10.
    open: Vec<(String, i32)>,
}

impl Script {
    fn words(&mut self, count: usize) -> String {
        (0..count)
            .map(|_| *WORDS.choose(&mut self.rng).unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn begin(&mut self) {
        let id = format!("o{}", self.commands.len());
        let legends: Vec<_> = LEGENDS.choose_multiple(&mut self.rng, 2).collect();
        let visibility =
            ["public", "public", "public", "public", "veiled", "secret"].choose(&mut self.rng);
        let (title, consequence) = (format!("Hold the {}", self.words(2)), self.words(8));
        self.commands.push(json!({
            "do": "add_objective", "id": id, "title": title, "difficulty": "legendary", "traits": ["material"],
            "consequence": consequence, "legends": legends, "visibility": visibility,
        }));
        self.open.push((id, 0));
    }

    fn play(&mut self) {
        let (count, index) = (self.commands.len(), self.rng.gen_range(0..self.open.len()));
        let (id, progress) = self.open[index].clone();
        let by = if progress == 0 || (progress < 9 && self.rng.gen_bool(0.65)) {
            1
        } else {
            -1
        };
        let legend = *LEGENDS.choose(&mut self.rng).unwrap();
        let next = match self.rng.gen_range(0..100) {
            _ if count % SESSION == 0 => json!({"do": "start_session", "title": self.words(2)}),
            _ if count % SCENE == 0 => json!({"do": "start_scene", "title": self.words(3)}),
            0..3 => {
                self.open.swap_remove(index);
                self.commands.push(json!({"do": "progress_test", "objective": id, "roll": if progress > 3 { 1 } else { 10 }}));
                json!({"do": "roll_owed"})
            }
            3..13 => json!({"do": "note", "text": format!("**{legend}** {}.", self.words(25))}),
            13..18 => json!({"do": "roll", "dice": "2d6+3", "reason": self.words(3)}),
            18..40 => {
                self.open[index].1 += by;
                json!({"do": "activity_test", "objective": id, "legend": legend, "target": 60, "roll": 60 - 20 * by + 1})
            }
            _ => {
                self.open[index].1 += by;
                json!({"do": "progress", "objective": id, "by": by, "reason": self.rng.gen_bool(0.3).then(|| self.words(4))})
            }
        };
        self.commands.push(next);
    }
}
