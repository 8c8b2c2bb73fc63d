//! Requests for the house-rules screen. The rules themselves are set by playing `set_rules`.

use std::path::PathBuf;

use campaign::{Command, Result, limits, read_text};
use rules::RuleSet;
use serde_json::json;

use crate::{
    App,
    door::{Unchecked, requests},
};

requests! {
    default_rules(),
    import_rules(path),
    export_rules(rules, path),
}

fn default_rules(_: &App) -> Result<RuleSet> {
    Ok(RuleSet::default())
}

fn import_rules(_: &App, path: PathBuf) -> Result<RuleSet> {
    Ok(RuleSet::from_toml(&read_text(&path, limits::FILE_BYTES)?)?)
}

fn export_rules(_: &App, rules: Unchecked<RuleSet>, path: PathBuf) -> Result<()> {
    // Read as the command is, so that a half-typed value is refused in the same words.
    let command = Command::from_json(json!({"do": "set_rules", "rules": rules.json}))?;
    let Command::SetRules { rules } = command else {
        unreachable!("set_rules is read as SetRules")
    };
    rules.check()?;
    campaign::write_whole(&path, rules.to_toml())
}
