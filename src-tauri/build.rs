//! Names the commands of `src/door.rs`, so that `capabilities/` can hand them to windows.
//! Once an app has permissions, Tauri refuses every command that a window was not given.

use std::error::Error;

use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn Error>> {
    let manifest = AppManifest::new().commands(&["ask", "hear", "ask_table", "hear_table"]);
    Ok(tauri_build::try_build(
        Attributes::new().app_manifest(manifest),
    )?)
}
