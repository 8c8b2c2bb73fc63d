//! The table screen's window, and the only two commands that it can call.

use campaign::{Result, view::Audience};
use tauri::{
    AppHandle, Manager, State, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
    ipc::Channel, window::Color,
};

use crate::{
    MAIN,
    sharing::{Gallery, Relay, tell_monitor},
};

/// `capabilities/table.json` names it too.
const LABEL: &str = "table";

pub fn window(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(LABEL)
}

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    if let Some(window) = window(app) {
        return window.unminimize().and_then(|()| window.set_focus());
    }
    let mut builder =
        WebviewWindowBuilder::new(app, LABEL, WebviewUrl::App("players/index.html".into()))
            .title("Table screen")
            .inner_size(1280.0, 720.0)
            .min_inner_size(640.0, 360.0)
            .background_color(Color(0, 0, 0, 255));
    if let Some((x, y)) = other_display(app) {
        builder = builder.position(x, y);
    }
    let handle = app.clone();
    builder.build()?.on_window_event(move |event| {
        if matches!(event, WindowEvent::Destroyed) {
            tell_monitor(&handle);
        }
    });
    Ok(())
}

pub fn close(app: &AppHandle) {
    if let Some(window) = window(app) {
        // This fails only when it has closed already.
        let _ = window.close();
    }
}

/// The corner of a display that the Monitor is not using, which is probably the TV.
fn other_display(app: &AppHandle) -> Option<(f64, f64)> {
    let own = app.get_webview_window(MAIN)?.current_monitor().ok()??;
    let other = app
        .available_monitors()
        .ok()?
        .into_iter()
        .find(|it| it.position() != own.position())?;
    Some(
        other
            .position()
            .to_logical::<f64>(other.scale_factor())
            .into(),
    )
}

/// The audience is fixed here, so that this window cannot ask for another's view.
#[tauri::command(async)]
pub fn follow_table(gallery: State<'_, Gallery>, messages: Channel<String>) -> Result<()> {
    gallery.with(|showing| {
        showing.table = Some(Relay::start(
            &showing.broadcast,
            Audience::Players,
            messages,
        )?);
        Ok(())
    })
}

/// Without `on`, it switches.
#[tauri::command(async)]
pub fn fill_screen(window: WebviewWindow, on: Option<bool>) -> tauri::Result<()> {
    window.set_fullscreen(on.unwrap_or(!window.is_fullscreen()?))
}
