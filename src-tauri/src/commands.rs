//! Every command that a window can call. `build.rs` reads this list: those in `crate::table` are for
//! the table screen, and all others for the Monitor's window alone.

use tauri::ipc::Invoke;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![]
}
