//! Runs the battle sheets in `tests/cases`.

use serde_json::{Value, json};
use throughline_battles::{Refusal, Score, Sheet, Side, built_in, review, score};

fn scored(sheet: &Value) -> Result<Score, String> {
    let sheet = Sheet::parse(&sheet.to_string()).map_err(|refusal| refusal.to_string())?;
    let mission = built_in()
        .iter()
        .find_map(|pack| pack.mission(&sheet.mission))
        .expect("a built-in mission");
    let result = score(mission, &sheet).map_err(|refusal: Refusal| {
        // Only a sheet can hold an unknown name, and its author needs the known ones.
        let is_plain = !refusal.words.contains('_') && !refusal.words.contains("(end");
        assert!(
            is_plain || refusal.words.starts_with("Unknown"),
            "{}",
            refusal.words
        );
        assert!(
            refusal.field.is_some() || refusal.entry.is_some(),
            "{refusal}"
        );
        refusal.to_string()
    })?;
    assert_eq!(review(mission, &sheet).unwrap().score, result);
    Ok(result)
}

/// `refused` is `true`, or words that the message must hold.
fn fault(case: &Value) -> Option<String> {
    match (scored(&case["sheet"]), &case["refused"]) {
        (Err(_), Value::Bool(true)) => None,
        (Err(message), Value::String(words)) if message.contains(words) => None,
        (Err(message), _) => Some(format!("refused with: {message}")),
        (Ok(score), _) => {
            for side in Side::BOTH {
                let lines = score.lines.iter().filter(|line| line.side == side);
                assert_eq!(
                    lines.map(|line| line.vp).sum::<i64>(),
                    score.vp[side],
                    "{}",
                    case["name"]
                );
            }
            let got = json!({ "vp": score.vp, "winner": score.winner });
            (got != case["expect"]).then(|| format!("got {got}"))
        }
    }
}

fn check(cases: &str) {
    let cases: Vec<Value> = serde_json::from_str(cases).unwrap();
    assert!(!cases.is_empty());
    let faults: Vec<_> = cases
        .iter()
        .filter_map(|case| Some(format!("{}: {}", case["name"], fault(case)?)))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_sample_of_every_mission() {
    check(include_str!("../../../../tests/cases/battles.json"));
}

#[test]
fn every_threshold_and_tiebreak_in_legions_imperialis() {
    check(include_str!(
        "../../../../tests/cases/battles-legions-imperialis.json"
    ));
}

#[test]
fn every_threshold_and_tiebreak_in_galactica() {
    check(include_str!(
        "../../../../tests/cases/battles-galactica.json"
    ));
}

#[test]
fn every_threshold_and_tiebreak_in_shadow_war() {
    check(include_str!(
        "../../../../tests/cases/battles-shadow-war.json"
    ));
}
