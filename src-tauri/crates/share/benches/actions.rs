//! The time from a tap's request until the last of 50 viewers has it, while 12 links act at once.

#[path = "../tests/served/table.rs"]
mod table;

use std::{
    sync::{Barrier, mpsc},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use table::Table;

const VIEWERS: usize = 50;
const LINKS: usize = 12;
const OBJECTIVES: usize = 30;

type Heard = mpsc::Receiver<(Instant, String)>;

fn main() {
    // `cargo test --benches` runs it once through, to see that it works.
    let rounds = if std::env::args().any(|it| it == "--bench") {
        [100, 40]
    } else {
        [2, 2]
    };
    println!("| Links that act at once | Taps | Median | 99th percentile | Slowest |");
    println!("|---|---|---|---|---|");
    measure(0, rounds[0]);
    measure(6, rounds[1]);
}

/// The first `battles` links each score a battle, and the others are Legends who roll.
fn measure(battles: usize, rounds: usize) {
    let holders = (0..LINKS).map(|n| match n < battles {
        true => {
            json!({"do": "set_up_battle", "id": n.to_string(), "mission": "legions-imperialis/battle",
                       "armies": {"a": format!("Army {n}"), "b": format!("Host {n}")}})
        }
        false => json!({"do": "add_legend", "id": n.to_string(), "name": format!("Legend {n}")}),
    });
    let objectives = (0..OBJECTIVES).map(|n| json!({"do": "add_objective", "title": format!("Objective {n}"), "difficulty": "challenging"}));
    let allow = json!({"do": "allow_players", "rolls": true, "scoring": true});
    let table = Table::after(holders.chain(objectives).chain([allow]));
    let paths: Vec<_> = (0..LINKS).map(|n| table.path(&n.to_string())).collect();
    let links = (0..LINKS)
        .map(|n| n.to_string())
        .chain(["table".to_owned()]);
    let viewers: Vec<_> = links
        .cycle()
        .take(VIEWERS)
        .map(|who| listen(&table, &who))
        .collect();

    let mut times = Vec::new();
    for round in 0..rounds {
        let marks: Vec<_> = (0..LINKS)
            .map(|link| format!("tap {round} of {link};"))
            .collect();
        let together = Barrier::new(LINKS);
        let tap = |link: usize| {
            together.wait();
            let began = Instant::now();
            assert_eq!(
                table
                    .act_at(&paths[link], "", action(link < battles, &marks[link]))
                    .status,
                200
            );
            began
        };
        let began: Vec<_> = thread::scope(|scope| {
            let taps: Vec<_> = (0..LINKS)
                .map(|link| scope.spawn(move || tap(link)))
                .collect();
            taps.into_iter().map(|it| it.join().unwrap()).collect()
        });
        // Reading what they heard must not take the processor from those still hearing it.
        thread::sleep(Duration::from_millis(100));
        let heard: Vec<_> = viewers
            .iter()
            .map(|viewer| arrivals(viewer, &marks))
            .collect();
        times.extend(
            (0..LINKS).map(|link| heard.iter().map(|it| it[link] - began[link]).max().unwrap()),
        );
    }
    times.sort();
    let taps = times.len();
    let [median, p99, slowest] = [taps / 2, taps * 99 / 100, taps - 1].map(|rank| times[rank]);
    let legends = LINKS - battles;
    println!(
        "| {legends} Legends, {battles} battles | {taps} | {median:.1?} | {p99:.1?} | {slowest:.1?} |"
    );
}

fn action(scores: bool, mark: &str) -> Value {
    match scores {
        true => {
            json!({"kind": "log", "entry": {"event": "adjust", "side": "a", "vp": 1, "why": mark}})
        }
        false => json!({"kind": "roll", "dice": "2d6", "reason": mark}),
    }
}

fn listen(table: &Table, who: &str) -> Heard {
    let (mut page, (hear, heard)) = (table.watch(who), mpsc::channel());
    thread::spawn(move || {
        while let Some(event) = page.event() {
            let _ = hear.send((Instant::now(), event));
        }
    });
    heard
}

/// When a viewer first had each mark.
fn arrivals(viewer: &Heard, marks: &[String]) -> Vec<Instant> {
    let mut arrived = vec![None; marks.len()];
    while arrived.contains(&None) {
        let (time, event) = viewer.recv().unwrap();
        for (mark, arrived) in marks.iter().zip(&mut arrived) {
            *arrived = arrived.or_else(|| event.contains(mark).then_some(time));
        }
    }
    arrived.into_iter().flatten().collect()
}
