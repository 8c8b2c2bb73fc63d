use serde_json::{Value, json};
use throughline_tests::Table;

#[test]
fn the_objective_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/objectives.json")).unwrap();
    for case in cases {
        let name = &case["name"];
        let mut table = Table::new(json!([]));
        let answers: Vec<_> = case["commands"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| table.attempt(it.clone()))
            .collect();
        let refused: Vec<_> = (0..answers.len())
            .filter(|index| answers[*index].is_err())
            .collect();
        assert_eq!(json!(refused), case["refused"], "{name}");
        if let Some(expected) = case.get("outcomes") {
            let outcomes: Vec<_> = answers
                .into_iter()
                .filter_map(|answer| answer.ok()?.outcome)
                .collect();
            assert_eq!(json!(outcomes), *expected, "{name}");
        }
        for list in ["objectives", "legends"] {
            for (id, fields) in case["expect"][list].as_object().into_iter().flatten() {
                for (field, expected) in fields.as_object().unwrap() {
                    assert_eq!(
                        table.seen("monitor", list, id)[field],
                        *expected,
                        "{name}: {id}'s {field}"
                    );
                }
            }
        }
        if let Some(owed) = case["expect"].get("owed") {
            let owed: Vec<Vec<String>> = serde_json::from_value(owed.clone()).unwrap();
            assert_eq!(
                table.owed(),
                owed.iter().map(|words| words.join(" ")).collect::<Vec<_>>(),
                "{name}"
            );
        }
    }
}
