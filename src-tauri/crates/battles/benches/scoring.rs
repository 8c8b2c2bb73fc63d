//! Reads and scores sheets of 500 events. Each must take under 10 ms.

use criterion::{Criterion, criterion_group, criterion_main};
use serde_json::json;
use throughline_battles::{Sheet, built_in, score};

fn sheets_of_500(criterion: &mut Criterion) {
    let harvest = json!({"carbon": 3, "crystals": 2, "depleted": true});
    let pairs = [
        (
            "legions-imperialis/battle",
            ["a", "b"].map(|side| json!({"event": "primary", "side": side, "vp": 2})),
        ),
        (
            "galactica/quadrant-control",
            ["a", "b"].map(|side| json!({"event": "end_turn", "side": side, "own": 2, "enemy": 2})),
        ),
        (
            "galactica/resource-race",
            [(); 2].map(|()| json!({"event": "end_round", "a": harvest, "b": harvest})),
        ),
        (
            "galactica/artifact-retrieval",
            [
                json!({"event": "pick_up", "side": "a"}),
                json!({"event": "drop"}),
            ],
        ),
    ];
    for (id, pair) in pairs {
        let mission = built_in().iter().find_map(|pack| pack.mission(id)).unwrap();
        let text = json!({"mission": id, "log": pair.iter().cycle().take(500).collect::<Vec<_>>()})
            .to_string();
        criterion.bench_function(id, |bencher| {
            bencher.iter(|| score(mission, &Sheet::parse(&text).unwrap()).unwrap())
        });
    }
}

criterion_group!(benches, sheets_of_500);
criterion_main!(benches);
