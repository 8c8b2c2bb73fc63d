//! Requests for the note editor, and for text that the window shows by itself.

use campaign::{
    Code, Error, Result,
    view::{Completion, Prose, Withheld},
};

use crate::{App, door::requests};

requests! {
    withheld(text, entry),
    completions(typed),
    private_prose(text),
    ticked(text, number, done),
    prepare_search(),
}

fn withheld(app: &App, text: String, entry: Option<String>) -> Result<Withheld> {
    app.live()?
        .read(|campaign| campaign.withheld(&text, entry.as_deref()))
}

fn completions(app: &App, typed: String) -> Result<Vec<Completion>> {
    Ok(app.live()?.read(|campaign| campaign.completions(&typed)))
}

fn private_prose(app: &App, text: String) -> Result<Prose> {
    app.live()?.read(|campaign| campaign.private_prose(&text))
}

/// The text with one check box ticked or cleared. Nothing is stored.
fn ticked(_: &App, text: String, number: usize, done: bool) -> Result<String> {
    let gone = || Error::new(Code::NotFound, "That check box is no longer in the text.");
    prose::tick(&text, number, done).ok_or_else(gone)
}

fn prepare_search(app: &App) -> Result<()> {
    app.live()?.read(|campaign| campaign.prepare_search());
    Ok(())
}
