//! Requests for the first screen.

use campaign::{Error, Id, Listing, Result, view::MonitorView};

use crate::{App, door::requests};

requests! {
    campaigns(),
    reopen_campaign(),
    create_campaign(name),
    create_sample(),
    open_campaign(id),
    close_campaign(),
    rename_campaign(id, name),
    delete_campaign(id),
    bring_back(id),
}

/// The kept ones, then the deleted ones.
fn campaigns(app: &App) -> Result<(Vec<Listing>, Vec<Listing>)> {
    Ok((app.shelf.list()?, app.shelf.deleted()?))
}

/// The one that the window had open, if it can be opened. `open_campaign` says why not.
fn reopen_campaign(app: &App) -> Result<Option<(Id, Option<MonitorView>)>> {
    let last = app.shelf.settings().last_campaign;
    Ok(last.map(|id| (id.clone(), open_campaign(app, id).ok())))
}

fn create_campaign(app: &App, name: String) -> Result<Id> {
    app.shelf.create(&name)
}

fn create_sample(app: &App) -> Result<Id> {
    app.shelf.create_sample()
}

fn open_campaign(app: &App, id: Id) -> Result<MonitorView> {
    let view = app.current.open(&app.shelf, &id, &app.listeners)?;
    app.follow_campaign();
    // A full disk must not keep the Monitor from reading the campaign.
    let _ = app.shelf.remember(Some(id));
    Ok(view)
}

fn close_campaign(app: &App) -> Result<()> {
    let closed = app.close();
    let _ = app.shelf.remember(None);
    closed.map_err(|error| {
        let message = format!("Play is saved, but the last automatic backup failed. {error}");
        Error::new(error.code, message)
    })
}

fn rename_campaign(app: &App, id: Id, name: String) -> Result<()> {
    match app.live() {
        Ok(live) if *live.id() == id => live.rename(&name),
        _ => app.shelf.rename(&id, &name),
    }
}

fn delete_campaign(app: &App, id: Id) -> Result<()> {
    app.shelf.delete(&id)
}

fn bring_back(app: &App, id: Id) -> Result<()> {
    app.shelf.bring_back(&id)
}
