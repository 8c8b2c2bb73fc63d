//! Reading what a release has stored, and comparing it with what that release showed.

use std::{fs, path::Path};

use serde_json::Value;

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to)
        } else {
            fs::copy(from, to).map(drop).unwrap()
        }
    }
}

/// Later releases may add fields, and must keep these.
#[track_caller]
pub fn holds(today: &Value, frozen: &Value, path: &str) {
    match frozen {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| holds(&today[key], value, &format!("{path}.{key}"))),
        Value::Array(items) => {
            assert_eq!(today.as_array().map(Vec::len), Some(items.len()), "{path}");
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| holds(&today[index], item, &format!("{path}[{index}]")));
        }
        _ => assert_eq!(today, frozen, "{path}"),
    }
}
