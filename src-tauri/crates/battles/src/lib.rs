//! Mission packs and battle scoring.
