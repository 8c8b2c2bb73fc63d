//! Serves the Monitor's window to a browser, over the real back end, for development and tests.
//!
//! Usage: `throughline-dev DATA_FOLDER [PORT]`. It prints its address, and stops when its input ends.
//! A release build of it holds no server.

#[cfg(debug_assertions)]
mod server;
#[cfg(debug_assertions)]
mod shell;

#[cfg(debug_assertions)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let data = arguments
        .next()
        .ok_or("Usage: throughline-dev DATA_FOLDER [PORT]")?;
    let port = arguments.next().map_or(Ok(0), |port| port.parse())?;
    server::run(campaign::Shelf::new(data), port)
}

#[cfg(not(debug_assertions))]
fn main() -> Result<(), &'static str> {
    Err("The development server is left out of release builds.")
}
