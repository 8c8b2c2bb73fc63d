use serde_json::Value;
use throughline_prose::{Query, fold, name_key, natural_order};

fn cases(kind: &str) -> Vec<Value> {
    let all: Value =
        serde_json::from_str(include_str!("../../../../../tests/cases/names.json")).unwrap();
    all[kind].as_array().unwrap().clone()
}

fn texts(list: &Value) -> Vec<&str> {
    let list = list.as_array().unwrap().iter();
    list.map(|it| it.as_str().unwrap()).collect()
}

#[test]
fn folding_follows_the_shared_cases() {
    for case in cases("fold") {
        assert_eq!(fold(texts(&case)[0]), texts(&case)[1]);
    }
}

#[test]
fn matching_follows_the_shared_cases() {
    for case in cases("match") {
        let query = Query::new(case["typed"].as_str().unwrap());
        let mut names = texts(&case["names"]);
        names.retain(|name| query.rank(name).is_some());
        names.sort_by_key(|name| query.rank(name));
        assert_eq!(names, texts(&case["found"]));
    }
}

#[test]
fn ordering_follows_the_shared_cases() {
    for case in cases("order") {
        let mut names = texts(&case);
        names.reverse();
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, texts(&case));
    }
}

#[test]
fn a_name_is_the_same_however_it_is_spelled() {
    for spelling in [
        "the millers  DEBT - part 2",
        "*The Miller's debt, part 2.*",
        "The_Miller’s_debt\u{a0}part_2",
    ] {
        assert_eq!(name_key(spelling), name_key("The Miller’s debt: part 2"));
    }
    assert_ne!(name_key("???"), name_key("!!!"));
}
