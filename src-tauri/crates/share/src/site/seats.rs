//! Who is connected: each open page holds a seat on its link.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;

use crate::{limits, lock};

pub(crate) struct Seats {
    /// A seat is a receiver of its token's channel, so dropping the sender tells them all to leave.
    by_token: Mutex<HashMap<String, watch::Sender<()>>>,
    on_change: Box<dyn Fn() + Send + Sync>,
}

pub(super) struct Seat {
    link: watch::Receiver<()>,
    // Dropped after `link`, so that the count is right by then.
    _leaving: Leaving,
}

struct Leaving(Arc<Seats>);

impl Seats {
    pub fn new(on_change: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            by_token: Mutex::default(),
            on_change: Box::new(on_change),
        }
    }

    pub fn taken(&self, token: &str) -> usize {
        lock(&self.by_token)
            .get(token)
            .map_or(0, watch::Sender::receiver_count)
    }

    pub fn clear(&self, token: &str) {
        lock(&self.by_token).remove(token);
    }

    /// `None` when the link or the server is full.
    pub(super) fn take(self: &Arc<Self>, token: &str) -> Option<Seat> {
        let mut by_token = lock(&self.by_token);
        let all: usize = by_token.values().map(watch::Sender::receiver_count).sum();
        let link = by_token.entry(token.to_owned()).or_default();
        let link = (all < limits::VIEWERS && link.receiver_count() < limits::VIEWERS_PER_LINK)
            .then(|| link.subscribe())?;
        drop(by_token);
        (self.on_change)();
        Some(Seat {
            link,
            _leaving: Leaving(self.clone()),
        })
    }
}

impl Seat {
    pub async fn revoked(&mut self) {
        // Nothing is ever sent, so this ends only with the channel.
        let _ = self.link.changed().await;
    }
}

impl Drop for Leaving {
    fn drop(&mut self) {
        (self.0.on_change)();
    }
}
