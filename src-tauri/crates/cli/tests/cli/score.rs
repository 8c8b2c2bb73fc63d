//! `score`.

use serde_json::{Value, json};

use crate::Data;

#[test]
fn a_sheet_saved_on_windows_is_scored() {
    let data = Data::new();
    let sheet = json!({"mission": "galactica/power-relays", "log": [{"event": "end_turn", "side": "a", "relays": 3}]});
    data.write(
        "sheet.json",
        format!("\u{feff}{sheet:#}").replace('\n', "\r\n"),
    );
    let result: Value = serde_json::from_str(&data.run(&["score", "sheet.json"]).ok()).unwrap();
    assert_eq!(
        (&result["vp"], &result["winner"]),
        (&json!({"a": 5, "b": 0}), &Value::Null)
    );
}

#[test]
fn a_mission_of_ones_own_needs_its_pack() {
    let data = Data::new();
    let pack =
        "format = 1\nid = 'duel'\ngame = 'Duel'\n[[mission]]\nid = 'dawn'\nname = 'At Dawn'\n";
    data.write("duel.toml", pack);
    data.write("faulty.toml", format!("{pack}sumary = ''"));
    data.write("sheet.json", r#"{"mission": "duel/dawn", "end": {}}"#);
    data.run(&["score", "sheet.json"])
        .refused("Unknown mission \"duel/dawn\"");
    data.run(&["score", "sheet.json", "--pack", "faulty.toml"])
        .refused("faulty.toml, line 7");
    assert!(
        data.run(&["score", "sheet.json", "--pack", "duel.toml"])
            .ok()
            .contains("\"draw\"")
    );
}
