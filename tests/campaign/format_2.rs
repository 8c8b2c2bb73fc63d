//! What format 2 stored must open whole for good. Never edit or regenerate these fixtures.

use std::{
    fs,
    path::{Path, PathBuf},
};

use campaign::{
    KeyedAction, Live, Player, Shelf,
    view::{Audience, Scope},
};
use serde_json::{Value, json};
use throughline_tests::command;

use crate::frozen::{copy, holds};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("fixtures/format-2")
        .join(name)
}

/// Ana's view is frozen too, so that no later release shows her more.
fn shown(live: &Live) -> Value {
    live.read(|campaign| {
        let told = [Audience::Monitor, "ana".into()].map(|audience| {
            let chronicle = campaign.chronicle(&audience).unwrap();
            let pages: Vec<_> = chronicle.pages.iter().map(|it| json!([it.page, it.private_notes])).collect();
            json!({"sessions": chronicle.sessions, "entries": chronicle.entries, "battles": chronicle.battles, "pages": pages})
        });
        let mut views = json!([campaign.monitor_view(Scope::Everything), campaign.players_view(&"ana".into(), Scope::Everything).unwrap()]);
        for view in views.as_array_mut().unwrap() {
            view.as_object_mut().unwrap().remove("journal");
            // A hash, which is only ever compared with the one before it.
            view["table"].as_object_mut().unwrap().remove("pages_mark");
        }
        json!({"told": told, "views": views, "pictures": campaign.named_pictures()})
    })
}

fn is_whole(live: &Live) {
    let frozen = serde_json::from_slice(&fs::read(fixture("expected.json")).unwrap()).unwrap();
    holds(&shown(live), &frozen, "");
    let pictures = live.read(|campaign| campaign.named_pictures());
    assert!(
        !pictures.is_empty()
            && pictures
                .iter()
                .all(|(id, _)| live.pictures().original(id).is_ok())
    );

    let again = KeyedAction::from_json(json!({"key": "first", "kind": "roll", "dice": "2d6"}));
    live.act(&Player::Legend("ana".into()), again.unwrap())
        .unwrap();
    holds(&shown(live), &frozen, "after a key that was used before");
    for name in ["redo", "undo", "start_session"] {
        live.play(command(json!({"do": name}))).unwrap();
    }
}

#[test]
fn the_store_opens_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    copy(&fixture("data"), folder.path());
    let shelf = Shelf::new(folder.path());
    is_whole(&shelf.open(&shelf.find("Format 2").unwrap()).unwrap());
}

#[test]
fn the_backup_restores_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path());
    is_whole(
        &shelf
            .open(&shelf.restore(&fixture("backup.jsonl"), None).unwrap())
            .unwrap(),
    );
}

#[test]
fn a_store_with_long_texts_opens_and_backs_up_whole() {
    let folder = tempfile::tempdir().unwrap();
    copy(&fixture("long-texts"), folder.path());
    let shelf = Shelf::new(folder.path());
    let (live, backup) = (
        shelf.open(&shelf.find("Long texts").unwrap()).unwrap(),
        folder.path().join("backup"),
    );
    live.back_up(&backup).unwrap();
    let restored = shelf
        .open(&shelf.restore(&backup, Some("Again")).unwrap())
        .unwrap();
    for live in [live, restored] {
        let page = live.read(|it| it.chronicle(&Audience::Monitor).unwrap().pages.remove(0));
        let words = [page.page.text, page.private_notes.unwrap()].map(|it| json!(it).to_string());
        assert_eq!(words[0].matches("The tide turns.").count(), 100);
        assert_eq!(words[1].matches("The bell is a lie.").count(), 100);
    }
}
