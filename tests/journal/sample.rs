//! The sample shows every rule, and ends on a board with something of everything.

use std::collections::HashSet;

use campaign::{
    Shelf,
    view::{Audience, EntryKind},
};
use serde_json::{Value, json};

use crate::sample;

fn distinct(items: &Value, key: &str) -> usize {
    items
        .as_array()
        .unwrap()
        .iter()
        .map(|item| &item[key])
        .filter(|value| !value.is_null())
        .collect::<HashSet<_>>()
        .len()
}

#[test]
fn it_opens_from_the_shelf_with_the_same_dice_every_time() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path());
    let live = shelf.open(&shelf.create_sample().unwrap()).unwrap();
    let kept = live
        .read(|campaign| campaign.chronicle(&Audience::Monitor))
        .unwrap();
    let rolls = |entries: Vec<campaign::view::Entry>| {
        entries
            .into_iter()
            .filter_map(|entry| entry.roll)
            .collect::<Vec<_>>()
    };
    assert_eq!(rolls(kept.entries), rolls(sample().entries("monitor")));
}

#[test]
fn it_shows_every_kind_of_entry_and_outcome() {
    use EntryKind::*;
    let entries = sample().entries("monitor");
    #[rustfmt::skip]
    let kinds = [
        SessionStarted, SessionEnded, Scene, Note, Begun, Changed, Progress, ActivityTest, ProgressTest, DoubledDown,
        Completed, Failed, Twist, Reopened, Deadline, Reward, Stability, Legend, Roll, Rules, Battle, BattleResult,
    ];
    for kind in kinds {
        assert!(entries.iter().any(|entry| entry.kind == kind), "{kind:?}");
    }
    for kind in [ActivityTest, ProgressTest, Stability] {
        let rolls = entries
            .iter()
            .filter(|entry| entry.kind == kind)
            .map(|entry| json!(entry.roll));
        assert_eq!(distinct(&rolls.collect(), "outcome"), 4, "{kind:?}");
    }
    let battles = sample().campaign.battles(&Audience::Players).unwrap();
    assert_eq!(distinct(&json!(battles), "game"), 3);
    let corrected = entries.iter().find(|entry| entry.corrected).unwrap();
    assert_eq!(corrected.remark, "The bakery is retaken");
}

#[test]
fn it_shows_every_ending_and_difficulty() {
    let table = sample();
    let objectives = &table.view("monitor")["objectives"];
    assert_eq!(distinct(objectives, "difficulty"), 5);
    // The ninth ending is on an objective that has been reopened since.
    assert_eq!(distinct(objectives, "ending"), 8);
    assert!(table.journal("monitor").contains("The Legends Give Up"));
}

#[test]
fn it_ends_in_mid_session_with_a_full_board() {
    let table = sample();
    let view = table.view("monitor");
    let open: Value = view["objectives"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["status"] == "active")
        .cloned()
        .collect();
    assert_eq!(view["table"]["session"]["running"], true);
    assert_eq!(distinct(&open, "visibility"), 4);
    assert_eq!(table.objective("lens")["parent"], "relight");
    assert_eq!(
        table.objective("relight")["deadline"]["countdown"]["left"],
        2
    );
    assert_eq!(table.objective("fleet")["draft"], true);
    assert_eq!(table.owed(), ["reward lens wren"]);
}

#[test]
fn it_has_pages_pictures_threats_and_prep() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path());
    let live = shelf.open(&shelf.create_sample().unwrap()).unwrap();
    let all = live.read(|it| it.chronicle(&Audience::Monitor)).unwrap();
    assert!(all.legends.iter().all(|it| it.portrait.is_some()));
    assert_eq!(
        all.pages
            .iter()
            .filter(|it| it.page.picture.is_some())
            .count(),
        5
    );
    assert!(
        all.entries
            .iter()
            .flat_map(|it| &it.note)
            .any(|it| it.pictures().next().is_some())
    );
    assert_eq!(
        (all.threats.len(), all.plans.len(), all.sessions[0].past),
        (2, 2, true)
    );
}
