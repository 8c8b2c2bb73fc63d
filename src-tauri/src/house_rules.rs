//! Commands for the house-rules screen. The rules themselves are set by playing `set_rules`.

use std::{fs, path::PathBuf};

use campaign::{Code, Error, Result, limits, read_text};
use rules::{RuleSet, in_plain_words};
use serde_json::Value;

#[tauri::command]
pub fn default_rules() -> RuleSet {
    RuleSet::default()
}

#[tauri::command(async)]
pub fn import_rules(path: PathBuf) -> Result<RuleSet> {
    Ok(RuleSet::from_toml(&read_text(&path, limits::FILE_BYTES)?)?)
}

/// Takes plain JSON, so that a half-typed value is refused like any other.
#[tauri::command(async)]
pub fn export_rules(rules: Value, path: PathBuf) -> Result<()> {
    let rules: RuleSet = serde_json::from_value(rules)
        .map_err(|error| Error::new(Code::Invalid, in_plain_words(&error.to_string())))?;
    rules.check()?;
    fs::write(&path, rules.to_toml()).map_err(|error| Error::disk("write", &path, &error))
}
