//! The players' side of a campaign: a [`Broadcast`] of what they may see, and a [`Server`] for their phones.
//!
//! Everything sent from here starts as a players' view. Who is looking follows from a link's token alone.

mod address;
mod broadcast;
mod connections;
pub mod limits;
mod links;
mod networks;
mod qr;
mod screen;
mod server;
mod site;

pub use address::Bind;
pub use broadcast::{Broadcast, Receiver};
pub use links::{Holder, Tokens};
pub use networks::Address;
pub use qr::qr_code;
pub use screen::TableScreen;
pub use server::{BattleLink, Link, Server, Sharing};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing here is left half-changed by a panic, so a poisoned lock is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
