//! What the server refuses. `docs/sharing.md` and `docs/maintainers/routes.md` state the same numbers.

use std::time::Duration;

/// Open sockets, with or without a link.
pub const CONNECTIONS: usize = 200;
/// Open pages, over all links.
pub const VIEWERS: usize = 100;
/// Open pages on one link, so that no link can shut the others out.
pub const VIEWERS_PER_LINK: usize = 60;
pub const PROPOSAL_BYTES: usize = 16 * 1024;
/// In one minute, on one link.
pub const PROPOSALS: u32 = 10;
/// In one minute, on one link.
pub const DOWNLOADS: u32 = 10;
/// In one minute, on one link.
pub const SEARCHES: u32 = 120;
/// In one minute, on one link.
pub const PICTURES: u32 = 1_200;
pub const ACTION_BYTES: usize = 64 * 1024;
/// In one minute, on one link.
pub const ACTIONS: u32 = 120;
/// In one minute, on one link.
pub const JOURNAL_PAGES: u32 = 120;
/// In one minute, on one link. A phone asks for its open page again after every change.
pub const PAGES: u32 = 600;
/// The most pages that one search gives.
pub const FOUND_PAGES: usize = 100;
/// The most entries that a stream keeps up to date for a page that is reading back.
pub const LIVE_ENTRIES: usize = 2_560;

/// Updates kept for a slow viewer. One who is further behind gets the whole view again.
pub const BACKLOG: usize = 32;
/// A quiet stream says this often that it is alive.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(5);
/// How long stopping waits for pages to be told of it.
pub(crate) const FAREWELL: Duration = Duration::from_millis(500);
/// How long a request may take to arrive, or a viewer may take no data.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);
