//! The table screen's window.

use app::{Event, Shell};
use campaign::Result;
use tauri::{
    AppHandle, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent, window::Color,
};

use crate::{
    MAIN,
    door::{self, refused},
};

/// `capabilities/table.json` names it too.
pub const LABEL: &str = "table";

pub struct TableWindow(pub AppHandle);

impl TableWindow {
    fn window(&self) -> Option<WebviewWindow> {
        self.0.get_webview_window(LABEL)
    }
}

impl Shell for TableWindow {
    fn open_table(&self) -> Result<()> {
        match self.window() {
            Some(window) => window.unminimize().and_then(|()| window.set_focus()),
            None => open(&self.0),
        }
        .map_err(refused)
    }

    fn close_table(&self) {
        if let Some(window) = self.window() {
            // This fails only when it has closed already.
            let _ = window.close();
        }
    }

    fn table_is_open(&self) -> bool {
        self.window().is_some()
    }

    fn fill_table(&self, on: Option<bool>) -> Result<()> {
        let fill =
            |window: WebviewWindow| window.set_fullscreen(on.unwrap_or(!window.is_fullscreen()?));
        self.window().map_or(Ok(()), fill).map_err(refused)
    }
}

fn open(app: &AppHandle) -> tauri::Result<()> {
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
            door::app(&handle).tell(Event::Shown);
        }
    });
    Ok(())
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
