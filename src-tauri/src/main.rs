//! The desktop shell: windows, menus, and one door to the `app` crate.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod door;
mod menu;
mod screens;
mod table;

use std::{error::Error, process::ExitCode};

use app::App;
use campaign::Shelf;
use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

/// The label of the Monitor's window.
const MAIN: &str = "main";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Throughline could not start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let app = tauri::Builder::default()
        // First, so that a second launch leaves before it touches anything.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| {
            bring_forward(app)
        }))
        .plugin(tauri_plugin_window_state::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_opener::init())
        .setup(|app| {
            let menu = menu::build(app.handle())?;
            // Elsewhere the app's menu would also appear on the table screen.
            if cfg!(target_os = "macos") {
                app.set_menu(menu)?;
            } else if let Some(window) = app.get_webview_window(MAIN) {
                window.set_menu(menu)?;
            }
            Ok(())
        })
        .on_menu_event(menu::chosen)
        .on_window_event(|window, event| {
            if window.label() == MAIN && matches!(event, WindowEvent::Destroyed) {
                window.app_handle().exit(0);
            }
        })
        .invoke_handler(door::handler())
        .register_asynchronous_uri_scheme_protocol(door::SCHEME, door::serve)
        .build(tauri::generate_context!(assets = screens::Screens))?;
    let shell = table::TableWindow(app.handle().clone());
    app.manage(App::new(Shelf::usual()?, shell));
    door::app(app.handle()).open_last();
    // Exit skips `Drop`, so the closing backup is asked for here.
    app.run(|app, event| {
        if matches!(event, RunEvent::Exit)
            && let Err(error) = door::app(app).close()
        {
            eprintln!("The closing backup failed. {error}");
        }
    });
    Ok(())
}

fn bring_forward(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(MAIN) {
        // A window manager may refuse, and there is nothing more to try.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}
