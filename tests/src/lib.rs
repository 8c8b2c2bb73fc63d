//! Campaigns for the tests and benchmarks to play with.

mod generated;
mod table;
mod timing;

pub use generated::long_campaign;
pub use table::{Table, command};
pub use timing::time;
