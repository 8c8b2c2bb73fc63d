//! Keeps the computer and its display awake.

use std::{
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use app::Log;
use keepawake::Builder;

pub struct Awake {
    /// Dropping it lets the computer sleep.
    held: Mutex<Option<mpsc::Sender<()>>>,
    log: Log,
}

impl Awake {
    pub fn new(log: Log) -> Self {
        let held = Mutex::default();
        Self { held, log }
    }

    pub fn set(&self, on: bool) {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        if on != held.is_some() {
            *held = on.then(|| hold(self.log.clone()));
        }
    }
}

/// On a thread of its own, since Windows keeps the computer awake for the thread that asked.
fn hold(log: Log) -> mpsc::Sender<()> {
    let (holder, released) = mpsc::channel();
    thread::spawn(move || {
        let ask = |display, idle| {
            Builder::default()
                .app_name("Throughline")
                .app_reverse_domain("app.throughline.desktop")
                .reason("Players are following the game")
                .display(display)
                .idle(idle)
                .create()
        };
        // Many laptops sleep as soon as the display does. A Linux desktop may offer only one of the two.
        let held = ask(true, true)
            .or_else(|_| ask(true, false))
            .or_else(|_| ask(false, true));
        if held.is_err() {
            log.note("The system would not keep the computer awake");
        }
        let _ = released.recv();
    });
    holder
}
