//! Requests for threats.

use campaign::{
    Result,
    view::{Audience, ThreatView},
};

use crate::{App, door::requests};

requests! {
    threats(),
}

/// All of them, where the view has only those on the board.
fn threats(app: &App) -> Result<Vec<ThreatView>> {
    app.live()?
        .read(|campaign| campaign.threats(&Audience::Monitor))
}
