//! Calls, answers and exit codes that scripts rely on.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::Data;

const SCRIPT: &str = r#"{"do":"add_legend","id":"ana","name":"Ana 「🐉」"}
{"do":"add_objective","id":"city","title":"Hold the city","difficulty":"challenging","legends":["ana"]}
{"do":"add_objective","title":"The traitor","difficulty":"basic","visibility":"secret"}
{"do":"progress","objective":"city","by":4}
{"do":"progress_test","objective":"city","roll":4}
"#;

#[test]
fn play_answers_each_line_and_show_gives_the_state() {
    let data = Data::new();
    assert_eq!(
        data.play(SCRIPT).ok(),
        format!(
            "{}{{\"ok\":true,\"outcome\":\"crit\"}}\n",
            "{\"ok\":true}\n".repeat(4)
        )
    );
    let state = data.show("saga");
    let fields = |list: &str, names: &[&str]| {
        names
            .iter()
            .map(|name| state[list][0][name].clone())
            .collect::<Value>()
    };
    assert_eq!(
        fields("legends", &["id", "name", "stability", "legend_skill"]),
        json!(["ana", "Ana 「🐉」", 50, 0])
    );
    assert_eq!(
        fields(
            "objectives",
            &[
                "id",
                "title",
                "difficulty",
                "segments",
                "progress",
                "status"
            ]
        ),
        json!(["city", "Hold the city", "challenging", 6, 4, "completed"])
    );
    assert_eq!(
        fields("owed", &["kind", "objective", "legend"]),
        json!(["reward", "city", "ana"])
    );

    assert!(data.run(&["show", "Saga"]).ok().contains("The traitor"));
    let text = data.run(&["show", "Saga", "--as", "ana"]).ok();
    assert!(text.contains("4 / 6") && !text.contains("traitor"));
    data.run(&["show", "Saga", "--as", "nobody"])
        .refused("no Legend");
}

#[test]
fn play_goes_on_after_a_refusal_and_exits_with_1() {
    let data = Data::new();
    let ran = data.play(b"not json\n{\"do\":\"note\",\"text\":\"\xff\"}\n{\"do\":\"undo\"}\n{\"do\":\"add_legend\",\"name\":\"Ana\"}");
    ran.refused("3 commands");
    let answers: Vec<Value> = ran
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let codes: Vec<_> = answers
        .iter()
        .map(|answer| &answer["error"]["code"])
        .collect();
    assert_eq!(
        json!(codes),
        json!(["malformed", "malformed", "not_allowed", null])
    );
    assert_eq!(data.show("Saga")["legends"][0]["name"], "Ana");
}

#[test]
fn a_script_from_a_windows_editor_plays_the_same() {
    let windows = format!("\u{feff}{}", SCRIPT.replace('\n', "\r\n \r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Data::new().play(SCRIPT).ok();
    assert_eq!(
        [Data::new().play(windows).ok(), Data::new().play(utf16).ok()],
        [expected.clone(), expected]
    );
}

#[test]
fn play_answers_as_it_reads_and_holds_the_campaign_meanwhile() {
    let data = Data::new();
    let mut play = data
        .command(&[], &["play", "Saga"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(play.stdin.as_mut().unwrap(), r#"{{"do":"start_session"}}"#).unwrap();
    assert_eq!(
        BufReader::new(play.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap(),
        r#"{"ok":true}"#
    );
    data.run(&["show", "Saga"]).refused("open in another");
    assert_eq!(data.run(&["list"]).ok(), "Saga\n");
    assert!(play.wait().unwrap().success());
}

#[test]
fn a_backup_restores_under_another_name_with_its_undo() {
    let data = Data::new();
    data.play(SCRIPT).ok();
    data.run(&["backup", "Saga", "-o", "saga.jsonl"]).ok();
    data.run(&["restore", "saga.jsonl"])
        .refused("already a campaign");
    data.run(&["restore", "saga.jsonl", "--name", "Copy"]).ok();
    let mut copy = data.show("Copy");
    copy["table"]["name"] = json!("Saga");
    assert_eq!(copy, data.show("Saga"));
}

#[test]
fn a_damaged_campaign_is_recovered_from_its_automatic_backup() {
    let data = Data::new();
    data.play(SCRIPT).ok();
    let before = data.show("Saga");
    data.run(&["recover", "Saga"]).refused("not damaged");
    let campaign = data
        .0
        .path()
        .join("data/campaigns")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    std::fs::write(campaign.join("store/db"), "").unwrap();
    data.run(&["show", "Saga"]).refused("is damaged");
    assert!(
        data.run(&["recover", "Saga"])
            .ok()
            .contains("lacks nothing")
    );
    assert_eq!(data.show("Saga"), before);
}

#[test]
fn refusals_exit_with_1_and_bad_usage_with_2() {
    let data = Data::new();
    data.run(&["new", "SAGA"]).refused("already a campaign");
    data.run(&["show", "Other"])
        .refused("no campaign called “Other”");
    data.run(&["play", "Saga", "missing.jsonl"])
        .refused("missing.jsonl");
    data.run(&["roll", "1d1!"]).refused("explode");
    data.write("file", "");
    data.run(&["--data", "file/data", "new", "Saga"])
        .refused("Could not write");
    assert_eq!(
        [
            data.run(&["dance"]).code,
            data.run(&["backup", "Saga"]).code
        ],
        [Some(2); 2]
    );
    assert_eq!(data.run(&["--data", "elsewhere", "list"]).ok(), "");
    assert_eq!(data.run(&["roll", "3d1+2"]).ok(), "5\n");
}
