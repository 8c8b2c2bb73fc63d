//! Builds the front end and embeds it.
