//! Each subject shows its own drafts, so there is nothing to add here.
