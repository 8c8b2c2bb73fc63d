//! The players' web server.
