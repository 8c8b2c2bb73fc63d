//! A real disk that fills: a small tmpfs, in a namespace of the test's own.

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::json;

use crate::{Data, faults::unfinished};

const OK: &str = r#"{"ok":true}"#;

/// A program that answers each line with a line, and ends with its input.
pub struct Talk {
    pub child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Talk {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, answers }
    }

    pub fn say(&mut self, line: impl std::fmt::Display) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.answers.next().expect("an answer").unwrap()
    }

    pub fn note(&mut self, text: &str) -> String {
        self.say(json!({"do": "note", "text": text}))
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

/// Holds the data folder. The rest of the test's folder is another drive.
struct Disk {
    shell: Talk,
    path: PathBuf,
    data: Data,
}

impl Disk {
    fn new() -> Self {
        let data = Data(tempfile::tempdir().unwrap());
        let mount = data.0.path().join("disk");
        fs::create_dir(&mount).unwrap();
        let mut shell = Talk::start(
            Command::new("unshare")
                .args(["--map-root-user", "--mount", "sh"])
                .current_dir(data.0.path()),
        );
        assert_eq!(
            shell.say("mount -t tmpfs -o size=5m small disk; echo $?"),
            "0"
        );
        let path = PathBuf::from(format!(
            "/proc/{}/root{}",
            shell.child.id(),
            mount.display()
        ));
        std::os::unix::fs::symlink(&path, data.0.path().join("data")).unwrap();
        data.run(&["new", "Saga"]).ok();
        Self { shell, path, data }
    }

    fn fill(&self) {
        fs::write(self.path.join("filler"), vec![1; 5 << 20]).unwrap_err();
    }

    fn remount(&mut self, options: &str) {
        let line = format!("mount --options-mode=ignore -o remount,{options} disk; echo $?");
        assert_eq!(self.shell.say(line), "0");
    }

    fn play(&self) -> Talk {
        Talk::start(&mut self.data.command(&[], &["play", "Saga"]))
    }

    fn notes(&self, campaign: &str, word: &str) -> usize {
        self.data
            .run(&["export", campaign])
            .ok()
            .matches(word)
            .count()
    }
}

#[track_caller]
fn assert_full(answer: &str) {
    assert!(
        answer.contains(r#""code":"storage""#) && answer.contains("the disk is full"),
        "{answer}"
    );
}

#[test]
fn long_notes_fill_the_disk_and_play_resumes_once_there_is_room() {
    let mut disk = Disk::new();
    let (mut play, long) = (disk.play(), format!("Marked {}", "long ".repeat(4_000)));
    let saved = (0..).take_while(|_| play.note(&long) == OK).count();
    assert!(saved > 7);
    disk.fill();
    assert_full(&play.note(&long));
    assert_full(&play.note("Marked short"));
    disk.remount("size=20m");
    assert_eq!(play.note(&long), OK);
    drop(play);
    assert_eq!(disk.notes("Saga", "Marked"), saved + 1);
}

#[test]
fn a_campaign_opens_on_a_full_disk_and_plays_once_there_is_room() {
    for killed in [false, true] {
        let disk = Disk::new();
        let mut play = disk.play();
        assert_eq!(play.note("Marked"), OK);
        if killed {
            play.child.kill().unwrap();
        }
        drop(play);
        disk.fill();
        let mut play = disk.play();
        (0..2).for_each(|_| assert_full(&play.note("Marked")));
        fs::remove_file(disk.path.join("filler")).unwrap();
        assert_eq!(play.note("Marked"), OK);
        drop(play);
        assert_eq!(disk.notes("Saga", "Marked"), 2);
        assert!(!disk.path.join("damaged").exists());
    }
}

#[test]
fn a_full_or_read_only_disk_is_backed_up_and_exported_to_another() {
    for read_only in [false, true] {
        let mut disk = Disk::new();
        assert_eq!(disk.play().note("Marked"), OK);
        if read_only {
            disk.remount("ro")
        } else {
            disk.fill()
        }
        disk.data.run(&["backup", "Saga", "-o", "safe.jsonl"]).ok();
        assert_eq!(disk.notes("Saga", "Marked"), 1);
        disk.data
            .play(r#"{"do": "undo"}"#)
            .refused(r#""code":"storage""#);
        disk.data
            .run(&["--data", "other", "restore", "safe.jsonl"])
            .ok();
        assert!(
            disk.data
                .run(&["--data", "other", "export", "Saga"])
                .ok()
                .contains("Marked")
        );
    }
}

#[test]
fn what_does_not_fit_leaves_the_old_file_and_nothing_else() {
    let disk = Disk::new();
    let elsewhere = |args: &[&str]| disk.data.run(&[&["--data", "other"], args].concat());
    elsewhere(&["new", "Long"]).ok();
    disk.data.write(
        "long.jsonl",
        json!({"do": "note", "text": "long ".repeat(9_000)}).to_string(),
    );
    elsewhere(&["play", "Long", "long.jsonl"]).ok();
    elsewhere(&["backup", "Long", "-o", "backup.jsonl"]).ok();
    fs::write(disk.path.join("old"), "Last week's").unwrap();
    disk.data.write("map.gif", crate::storage::GIF);
    disk.fill();

    for call in ["export", "backup"] {
        elsewhere(&[call, "Long", "-o", "data/old"]).refused("the disk is full");
        assert_eq!(
            fs::read_to_string(disk.path.join("old")).unwrap(),
            "Last week's"
        );
    }
    for args in [
        &["restore", "backup.jsonl"][..],
        &["new", "Other"],
        &["picture", "Saga", "map.gif"],
    ] {
        disk.data.run(args).refused("the disk is full");
    }
    assert_eq!(unfinished(&disk.path), [""; 0]);
    assert_eq!(disk.data.run(&["list"]).ok(), "Saga\n");
}
