//! Requests for the house-rules screen. The rules themselves are set by playing `set_rules`.

use std::path::PathBuf;

use campaign::{Code, Error, Result, limits, read_text};
use rules::{RuleSet, in_plain_words};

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
    let rules: RuleSet = serde_json::from_value(rules.json)
        .map_err(|error| Error::new(Code::Invalid, in_plain_words(&error.to_string())))?;
    rules.check()?;
    campaign::write_whole(&path, rules.to_toml())
}
