//! Commands, the event log, undo, backups and a view per audience.
