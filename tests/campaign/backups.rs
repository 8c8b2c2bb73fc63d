//! Backups: automatic ones, and reading those that were cut, edited or saved elsewhere.

use std::{fs, sync::mpsc, time::Duration};

use campaign::{Campaign, Code, Error, Shelf, view::Scope};
use proptest::prelude::*;
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use throughline_tests::command;

use crate::random_play::seeded;

fn sample_backup() -> String {
    let folder = tempdir().unwrap();
    let (shelf, file) = (
        Shelf::new(folder.path()),
        folder.path().join("backup.jsonl"),
    );
    shelf
        .open(&shelf.create_sample().unwrap())
        .unwrap()
        .back_up(&file)
        .unwrap();
    fs::read_to_string(file).unwrap()
}

/// Restores into a shelf of its own, which a refusal must leave empty.
fn restore(bytes: impl AsRef<[u8]>) -> Result<Campaign, Error> {
    let folder = tempdir().unwrap();
    let (shelf, file) = (
        Shelf::new(folder.path()),
        folder.path().join("backup.jsonl"),
    );
    fs::write(&file, bytes).unwrap();
    let id = shelf
        .restore(&file, None)
        .inspect_err(|_| assert_eq!(shelf.list().unwrap(), []))?;
    Ok(shelf.open(&id).unwrap().read(Campaign::clone))
}

fn shelf_with_campaign() -> (TempDir, Shelf, campaign::Id) {
    let folder = tempdir().unwrap();
    let shelf = Shelf::new(folder.path().join("data"));
    let id = shelf.create("Saga").unwrap();
    (folder, shelf, id)
}

#[test]
fn a_backup_from_a_windows_editor_restores_the_same() {
    let clean = sample_backup();
    let windows = format!("\u{feff}\r\n{}", clean.replace('\n', " \r\n\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = restore(clean).unwrap();
    assert!(restore(windows).unwrap() == expected && restore(utf16).unwrap() == expected);
}

#[test]
fn a_backup_that_lacks_anything_is_never_restored() {
    let whole = sample_backup();
    let lines: Vec<_> = whole.lines().collect();
    for keep in [0, 1, 2, lines.len() / 2, lines.len() - 1] {
        restore(lines[..keep].join("\n")).unwrap_err();
        restore([&lines[..keep], &lines[keep + 1..]].concat().join("\n")).unwrap_err();
    }
    let without_last_record = [&lines[..lines.len() - 2], &lines[lines.len() - 1..]]
        .concat()
        .join("\n");
    assert!(
        restore(without_last_record)
            .unwrap_err()
            .message
            .contains("records")
    );
    assert!(
        restore(&whole.as_bytes()[..whole.len() - 3])
            .unwrap_err()
            .message
            .contains("cut short")
    );
}

#[test]
fn a_newer_backup_is_refused_and_a_misspelt_key_is_named() {
    let whole = sample_backup();
    assert_eq!(
        restore(whole.replacen(r#""version":1"#, r#""version":2,"new":0"#, 1))
            .unwrap_err()
            .code,
        Code::NewerVersion
    );
    assert_eq!(
        restore(whole.replace(
            r#"{"version":1,"sequence":3"#,
            r#"{"version":2,"new":0,"sequence":3"#
        ))
        .unwrap_err()
        .code,
        Code::NewerVersion
    );
    assert!(
        restore(whole.replacen(r#""stability":"#, r#""stabilty":"#, 1))
            .unwrap_err()
            .message
            .contains("stabilty")
    );
}

#[test]
fn restore_never_overwrites() {
    let (folder, shelf, id) = shelf_with_campaign();
    let file = folder.path().join("backup.jsonl");
    shelf.open(&id).unwrap().back_up(&file).unwrap();
    assert_eq!(shelf.restore(&file, None).unwrap_err().code, Code::Taken);
    assert_ne!(shelf.restore(&file, Some("Copy")).unwrap(), id);
}

#[test]
fn backups_are_written_on_closing_to_the_chosen_folder_and_rotated() {
    let (folder, shelf, id) = shelf_with_campaign();
    let chosen = folder.path().join("cloud");
    assert_eq!(
        shelf
            .set_backup_folder(Some(chosen.clone()))
            .unwrap_err()
            .code,
        Code::Storage
    );
    fs::create_dir(&chosen).unwrap();
    fs::write(chosen.join("mine.jsonl"), "").unwrap();
    shelf.set_backup_folder(Some(chosen.clone())).unwrap();
    for _ in 0..15 {
        shelf
            .open(&id)
            .unwrap()
            .play(command(json!({"do": "note", "text": "More"})))
            .unwrap();
    }
    let kept = shelf.backups(&id);
    // The ten newest, and one for each day that this test ran on.
    assert!(
        (11..=12).contains(&kept.len())
            && kept.iter().all(|backup| backup.path.starts_with(&chosen))
    );
    assert_eq!(kept[0].records, 16);
    assert!(chosen.join("mine.jsonl").exists());
}

#[test]
fn the_end_of_a_game_session_backs_up_and_a_failure_is_told() {
    let (_folder, shelf, id) = shelf_with_campaign();
    fs::write(shelf.backup_folder(), "a file in the folder's way").unwrap();
    let live = shelf.open(&id).unwrap();
    live.play(command(json!({"do": "start_session"}))).unwrap();
    let (sender, changes) = mpsc::channel();
    let _watch = live.watch(move |_| sender.send(()).unwrap());
    // Once for each command, and once when the trouble comes or goes.
    let wait =
        |count| (0..count).for_each(|_| changes.recv_timeout(Duration::from_secs(60)).unwrap());
    live.play(command(json!({"do": "end_session"}))).unwrap();
    wait(2);
    assert_eq!(live.backup_trouble().unwrap().code, Code::Storage);

    fs::remove_file(shelf.backup_folder()).unwrap();
    ["start_session", "end_session"]
        .into_iter()
        .for_each(|name| drop(live.play(command(json!({"do": name}))).unwrap()));
    wait(3);
    assert_eq!(
        (live.backup_trouble(), shelf.backups(&id)[0].records),
        (None, 5)
    );
}

/// Changes one number or text somewhere inside a record.
fn mutate(json: &mut Value, rng: &mut StdRng) {
    let inner: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Number(_) => return *json = json!([0, 1, 7, 255, u32::MAX][rng.gen_range(0..5)]),
        _ => {
            return *json = json!(
                [
                    json!(""),
                    json!(null),
                    json!("secret"),
                    json!("1d1000"),
                    json!(true)
                ][rng.gen_range(0..5)]
            );
        }
    };
    let index = rng.gen_range(0..inner.len().max(1));
    if let Some(value) = inner.into_iter().nth(index) {
        mutate(value, rng);
    }
}

#[test]
fn a_hand_edited_backup_is_refused_or_plays_without_a_panic() {
    let whole = sample_backup();
    proptest!(seeded(120), |(seed: u64)| {
           let rng = &mut StdRng::seed_from_u64(seed);
           let mut lines: Vec<String> = whole.lines().map(str::to_owned).collect();
           let index = rng.gen_range(1..lines.len() - 1);
           let mut record: Value = serde_json::from_str(&lines[index]).unwrap();
           mutate(&mut record["events"], rng);
           lines[index] = record.to_string();
           match restore(lines.join("\n")) {
               Err(refusal) => prop_assert!(refusal.message.contains("at line"), "{refusal}"),
               Ok(mut campaign) => {
                   let now = jiff::Timestamp::UNIX_EPOCH;
                   for who in ["monitor", "players"] {
                       let journal = journal::Journal::new(campaign.chronicle(&who.into()).unwrap(), journal::TimeZone::UTC);
    prop_assert!(!journal.markdown().is_empty() && !journal.book().is_empty());
                   }
                   let _ = campaign.play(command(json!({"do": "roll_owed"})), now, rng);
                   while campaign.play(command(json!({"do": "undo", "reveal": true})), now, rng).is_ok() {}
                   prop_assert_eq!(campaign.monitor_view(Scope::Everything).legends, []);
               }
           }
       });
}

#[test]
fn play_that_no_backup_holds_is_backed_up_on_the_next_closing() {
    let (_folder, shelf, _) = shelf_with_campaign();
    let id = shelf.create_sample().unwrap();
    for _ in 0..2 {
        shelf.open(&id).unwrap().close().unwrap();
        assert_eq!(shelf.backups(&id).len(), 1);
    }
}
