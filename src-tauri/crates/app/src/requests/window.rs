//! What the Monitor's window asks for itself.

use campaign::Result;

use crate::{App, door::requests};

requests! {
    cancel(job),
}

fn cancel(app: &App, job: u32) -> Result<()> {
    app.jobs.cancel(job);
    Ok(())
}
