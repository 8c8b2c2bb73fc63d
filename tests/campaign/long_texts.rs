//! Pages' long texts, which the store keeps in a file beside its records.

use std::{fs, path::PathBuf};

use campaign::{Campaign, Code, Id, Shelf};
use serde_json::{Value, json};
use tempfile::TempDir;
use throughline_tests::command;

struct Written {
    folder: TempDir,
    shelf: Shelf,
    id: Id,
    played: Campaign,
}

fn long(word: &str) -> String {
    format!("[[Oda]] “{word}” \\ \"null\" 🐉\n\n").repeat(100)
}

fn play(shelf: &Shelf, id: &Id, commands: Value) -> Campaign {
    let live = shelf.open(id).unwrap();
    for json in commands.as_array().unwrap() {
        live.play(command(json.clone())).unwrap();
    }
    live.read(Campaign::clone)
}

/// Long and short texts, in one record and apart, with one replaced and one undone.
fn written() -> Written {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path());
    let id = shelf.create("Saga").unwrap();
    let commands = json!([
        {"do": "add_page", "id": "oda", "name": "Oda", "text": long("first"), "private_notes": long("private")},
        {"do": "add_page", "id": "quay", "name": "Quay", "text": "Short.", "private_notes": long("hidden")},
        {"do": "edit_page", "page": "oda", "text": long("second"), "private_notes": "Short."},
        {"do": "edit_page", "page": "quay", "text": long("undone")},
        {"do": "undo"},
    ]);
    let played = play(&shelf, &id, commands);
    Written {
        folder,
        shelf,
        id,
        played,
    }
}

impl Written {
    fn file(&self, name: &str) -> PathBuf {
        self.folder
            .path()
            .join(format!("campaigns/{}/store/{name}", self.id))
    }

    fn spoil(&self, change: fn(&mut Vec<u8>)) {
        let mut bytes = fs::read(self.file("texts")).unwrap();
        change(&mut bytes);
        fs::write(self.file("texts"), bytes).unwrap();
    }

    fn open(&self) -> Result<Campaign, campaign::Error> {
        Ok(self.shelf.open(&self.id)?.read(Campaign::clone))
    }

    fn backup(&self) -> PathBuf {
        self.shelf.backups(&self.id).remove(0).path
    }
}

fn holds(file: PathBuf, word: &str) -> bool {
    String::from_utf8_lossy(&fs::read(file).unwrap()).contains(&format!("“{word}”"))
}

#[test]
fn they_lie_apart_in_the_store_and_whole_in_a_backup() {
    let written = written();
    for word in ["first", "private", "hidden", "second", "undone"] {
        assert!(holds(written.file("texts"), word) && !holds(written.file("db"), word));
        assert!(holds(written.backup(), word));
    }
    assert!(written.open().unwrap() == written.played);

    let restored = written
        .shelf
        .restore(&written.backup(), Some("Again"))
        .unwrap();
    let texts = written
        .folder
        .path()
        .join(format!("campaigns/{restored}/store/texts"));
    assert!(fs::read(texts).unwrap() == fs::read(written.file("texts")).unwrap());
    written.shelf.delete(&written.id).unwrap();
    written.shelf.rename(&restored, "Saga").unwrap();
    assert!(play(&written.shelf, &restored, json!([])) == written.played);
}

#[test]
fn one_that_is_changed_or_lost_is_noticed_on_opening_and_recovered() {
    let faults: [fn(&Written); 4] = [
        |it| it.spoil(|bytes| bytes[40] ^= 1),
        |it| it.spoil(|bytes| bytes.truncate(bytes.len() - 1)),
        |it| it.spoil(|bytes| bytes.insert(0, b' ')),
        |it| fs::remove_file(it.file("texts")).unwrap(),
    ];
    for fault in faults {
        let written = written();
        fault(&written);
        let refusal = written.open().unwrap_err();
        assert!(
            refusal.code == Code::Damaged && refusal.message.contains("a long text"),
            "{refusal}"
        );
        written.shelf.recover(&written.id).unwrap();
        assert!(written.open().unwrap() == written.played);
    }
}

#[test]
fn half_a_text_that_a_kill_left_is_passed_over() {
    let written = written();
    written.spoil(|bytes| bytes.extend(b"[{\"text\":\"Half of"));
    let edit = json!([{"do": "edit_page", "page": "quay", "text": long("third")}]);
    let played = play(&written.shelf, &written.id, edit);
    assert!(written.open().unwrap() == played);
}

#[test]
fn a_backup_whose_page_has_lost_its_text_is_refused() {
    let written = written();
    let text = fs::read_to_string(written.backup()).unwrap();
    let edited = text.lines().map(|line| {
        let mut line: Value = serde_json::from_str(line).unwrap();
        line.as_object_mut().unwrap().remove("checksum");
        if let Some(text) = line.pointer_mut("/events/0/page_written/text") {
            text.take();
        }
        format!("{line}\n")
    });
    let file = written.folder.path().join("edited.jsonl");
    fs::write(&file, edited.collect::<String>()).unwrap();
    let refusal = written.shelf.restore(&file, Some("Again")).unwrap_err();
    assert!(
        refusal.message.contains("a page's text is missing"),
        "{refusal}"
    );
}
