//! Turns the list in `src/commands.rs` into two permissions, which `capabilities/` hands to windows.
//! Once an app has permissions, Tauri refuses every command that a window was not given.

use std::{env, error::Error, fs};

use tauri_build::{AppManifest, Attributes};

const LIST: &str = "src/commands.rs";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIST}");
    let source = fs::read_to_string(LIST)?;
    let (_, list) = source
        .split_once("generate_handler![")
        .ok_or("the list of commands is missing")?;
    let (list, _) = list
        .split_once(']')
        .ok_or("the list of commands has no end")?;
    let paths = list
        .split(',')
        .map(str::trim)
        .filter(|path| !path.is_empty());
    let (table, monitor): (Vec<_>, Vec<_>) =
        paths.partition(|path| path.starts_with("crate::table::"));

    let file = format!("{}/commands.toml", env::var("OUT_DIR")?);
    fs::write(
        &file,
        permission("monitor-commands", &monitor) + &permission("table-commands", &table),
    )?;
    let manifest = AppManifest::new().permissions_path_pattern(file.leak());
    Ok(tauri_build::try_build(
        Attributes::new().app_manifest(manifest),
    )?)
}

fn permission(name: &str, paths: &[&str]) -> String {
    let commands: Vec<_> = paths
        .iter()
        .filter_map(|path| path.rsplit("::").next())
        .collect();
    format!("[[permission]]\nidentifier = {name:?}\ncommands.allow = {commands:?}\n")
}
