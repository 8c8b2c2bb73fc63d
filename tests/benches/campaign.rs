//! Opening, playing, searching and exporting campaigns of three lengths.
//!
//! The targets are percentiles and one-off times, which criterion does not report.

use std::{fs::File, io::Write, time::Duration};

use campaign::{
    Live, Shelf,
    view::{Audience, Feed, Scope},
};
use journal::{Journal, TimeZone};
use serde_json::json;
use throughline_tests::{command, long_campaign, time};

const OPEN_OBJECTIVES: usize = 200;
const SAMPLES: usize = 2_000;

fn main() {
    // The build folder is on a real disk, where the temporary folder may be memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut file = File::create(folder.path().join("probe")).unwrap();
    report(
        "The disk's own write and fsync",
        time(SAMPLES, || {
            file.write_all(&[0; 200])
                .and_then(|()| file.sync_data())
                .unwrap()
        }),
    );

    let shelf = Shelf::new(folder.path());
    for commands in [1_000, 10_000, 100_000] {
        println!("\n{commands} commands, {OPEN_OBJECTIVES} open objectives");
        let id = long_campaign(&shelf, &commands.to_string(), commands, OPEN_OBJECTIVES);
        let open = || {
            let live = shelf.open(&id).unwrap();
            live.read(|campaign| serde_json::to_vec(&campaign.monitor_view(Scope::Board)).unwrap());
            live
        };
        report("First opening after a restore", time(1, open));
        report("Opening, to the first view", time(7, open));
        let live = open();
        play(&live);
        live.read(|campaign| {
            for query in ["dragon", "CAFE storm"] {
                report(
                    &format!("Search for {query:?}"),
                    time(15, || campaign.search(query)),
                );
            }
            report(
                "Markdown export",
                time(5, || {
                    Journal::new(
                        campaign.chronicle(&Audience::Monitor).unwrap(),
                        TimeZone::UTC,
                    )
                    .markdown()
                }),
            );
        });
    }
}

/// A command is timed until it is on the disk and the window's update is serialised.
fn play(live: &Live) {
    let mut feed = Feed::new(live.read(|campaign| campaign.monitor_view(Scope::Board)));
    let mut answer = |json| {
        live.play(command(json)).unwrap();
        serde_json::to_vec(&feed.advance(live.read(|campaign| campaign.monitor_view(Scope::Board))))
            .unwrap()
    };
    let mut by = -1;
    let ticks = time(SAMPLES, || {
        by = -by;
        answer(json!({"do": "progress", "objective": "bench", "by": by}))
    });
    report("A command, stored and answered", ticks);
    report(
        "An undo, stored and answered",
        time(SAMPLES, || answer(json!({"do": "undo"}))),
    );
}

fn report(measure: &str, times: Vec<Duration>) {
    let at = |percent: usize| {
        times[(times.len() * percent / 100).min(times.len() - 1)].as_secs_f64() * 1e3
    };
    println!(
        "  {measure:<34} median {:>8.2} ms   p99 {:>8.2} ms   of {}",
        at(50),
        at(99),
        times.len()
    );
}
