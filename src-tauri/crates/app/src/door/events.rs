//! What Rust tells a window unasked.

use std::{
    collections::HashMap,
    marker::PhantomData,
    sync::{Arc, Mutex},
};

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

#[cfg(test)]
use super::typescript::Imports;
use super::{Argument, Given};
use crate::{App, Window, lock};

/// News for the Monitor's window, which takes it with `on(kind, …)`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export, rename = "AppEvent")]
pub enum Event {
    /// The campaign was changed from elsewhere, such as a phone.
    Changed,
    /// A player's page or the table screen came or went.
    Shown,
    /// An entry of a native menu was chosen.
    Menu { action: String },
}

type Listener = Arc<dyn Fn(String) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Listeners(Arc<Mutex<HashMap<Window, Listener>>>);

/// An argument that is a function to the window, which Rust may call for as long as it keeps this.
pub struct Stream<T> {
    pub(super) number: u32,
    window: Window,
    listeners: Listeners,
    of: PhantomData<fn(T)>,
}

impl App {
    /// Sends a window's events and streams to `listener` as JSON, in place of any listener before it.
    /// It is called while play waits, so it must be quick.
    pub fn listen(&self, window: Window, listener: impl Fn(String) + Send + Sync + 'static) {
        lock(&self.listeners.0).insert(window, Arc::new(listener));
    }

    pub fn tell(&self, event: Event) {
        self.listeners.tell(event);
    }
}

impl Listeners {
    pub fn tell(&self, event: Event) {
        self.send(Window::Monitor, &json!({ "event": event }));
    }

    fn send(&self, window: Window, message: &Value) {
        let listener = lock(&self.0).get(&window).cloned();
        if let Some(listener) = listener {
            listener(message.to_string());
        }
    }
}

impl<T: Serialize> Stream<T> {
    pub fn send(&self, message: &T) {
        let message = json!({ "stream": self.number, "message": message });
        self.listeners.send(self.window, &message);
    }
}

impl<T: TS + 'static> Argument for Stream<T> {
    fn read(value: Value, given: &Given) -> serde_json::Result<Self> {
        Ok(Self {
            number: serde_json::from_value(value)?,
            window: given.window,
            listeners: given.app.listeners.clone(),
            of: PhantomData,
        })
    }

    #[cfg(test)]
    fn describe(imports: &mut Imports) -> String {
        format!("(message: {}) => void", imports.name::<T>())
    }
}
