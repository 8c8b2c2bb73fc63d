//! Requests for prep, and for a new campaign from the open one.

use campaign::{Campaign, Carriable, CarryOver, Id, Result, view::PlanView};

use crate::{App, door::requests};

requests! {
    played_plans(),
    carriable(),
    carry_over(name, carry),
}

fn played_plans(app: &App) -> Result<Vec<PlanView>> {
    Ok(app.live()?.read(Campaign::played_plans))
}

fn carriable(app: &App) -> Result<Vec<Carriable>> {
    Ok(app.live()?.read(Campaign::carriable))
}

fn carry_over(app: &App, name: String, carry: CarryOver) -> Result<Id> {
    app.shelf.carry_over(&app.live()?, &name, &carry)
}
