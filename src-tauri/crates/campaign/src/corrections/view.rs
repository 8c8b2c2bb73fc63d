//! What the Monitor's form for a correction is given.

pub use super::Numbers;
