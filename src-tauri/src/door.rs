//! The windows' way to the `app` crate. `capabilities/` gives each window its own pair of commands.

use std::sync::Arc;

use app::{Answer, App, Asking, File, Window};
use campaign::{Code, Error, Result};
use percent_encoding::percent_decode_str;
use tauri::{
    AppHandle, Manager, UriSchemeContext, UriSchemeResponder, Wry,
    async_runtime::spawn_blocking,
    http::{self, StatusCode, header},
    ipc::{Channel, Invoke, InvokeResponseBody, Response},
};

use crate::{MAIN, TABLE};

/// Files are loaded from addresses of this scheme, whose path is the request.
pub const SCHEME: &str = "served";

pub fn app(handle: &AppHandle) -> Arc<App> {
    handle.state::<Arc<App>>().inner().clone()
}

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![ask, hear, ask_table, hear_table]
}

#[tauri::command]
async fn ask(handle: AppHandle, asking: Asking) -> Result<Response> {
    answer(app(&handle), Window::Monitor, asking).await
}

#[tauri::command]
async fn ask_table(handle: AppHandle, asking: Asking) -> Result<Response> {
    answer(app(&handle), Window::Table, asking).await
}

#[tauri::command]
fn hear(handle: AppHandle, messages: Channel) {
    pass_on(&app(&handle), Window::Monitor, messages);
}

#[tauri::command]
fn hear_table(handle: AppHandle, messages: Channel) {
    pass_on(&app(&handle), Window::Table, messages);
}

async fn answer(app: Arc<App>, window: Window, asking: Asking) -> Result<Response> {
    let answer = spawn_blocking(move || app.ask(window, asking)).await;
    Ok(match answer.map_err(refused)?? {
        Answer::Json(json) => Response::new(json),
        Answer::File(file) => Response::new(file.bytes),
    })
}

fn pass_on(app: &App, window: Window, messages: Channel) {
    // Sending fails only when the window is gone.
    app.listen(window, move |json| {
        let _ = messages.send(InvokeResponseBody::Json(json));
    });
}

pub fn serve(
    context: UriSchemeContext<'_, Wry>,
    request: http::Request<Vec<u8>>,
    responder: UriSchemeResponder,
) {
    let app = app(context.app_handle());
    let window = match context.webview_label() {
        MAIN => Some(Window::Monitor),
        TABLE => Some(Window::Table),
        _ => None,
    };
    spawn_blocking(move || {
        let path: Vec<_> =
            percent_decode_str(request.uri().path().trim_start_matches('/')).collect();
        let file = window.and_then(|window| app.serve(window, &path).ok());
        let response = http::Response::builder().header(header::CACHE_CONTROL, "no-store");
        let response = match file {
            Some(File { media_type, bytes }) => response
                .header(header::CONTENT_TYPE, media_type)
                .body(bytes),
            None => response.status(StatusCode::NOT_FOUND).body(Vec::new()),
        };
        responder.respond(response.unwrap_or_default());
    });
}

/// What the system would not do for a window.
pub fn refused(error: tauri::Error) -> Error {
    Error::new(
        Code::NotAllowed,
        format!("The window could not do that: {error}."),
    )
}
