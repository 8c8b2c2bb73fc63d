//! Campaigns for the tests and benchmarks to play with.

mod generated;
mod table;

pub use generated::long_campaign;
pub use table::{Table, command};
