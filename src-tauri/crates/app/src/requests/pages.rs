//! Requests for pages, which the live view does not hold.

use campaign::{
    Id, Result,
    view::{Audience, FoundPage, OpenPage},
};

use crate::{App, door::requests};

requests! {
    find_pages(query),
    open_page(page, more),
    preview_pages(audience, query),
    preview_page(audience, page, more),
}

fn find_pages(app: &App, query: String) -> Result<Vec<FoundPage>> {
    app.live()?
        .read(|campaign| campaign.find_pages(&Audience::Monitor, &query, usize::MAX))
}

fn open_page(app: &App, page: Id, more: usize) -> Result<OpenPage> {
    app.live()?
        .read(|campaign| campaign.open_page(&Audience::Monitor, &page, more))
}

fn preview_pages(app: &App, audience: Audience, query: String) -> Result<Vec<FoundPage>> {
    let take = if query.is_empty() {
        usize::MAX
    } else {
        share::limits::FOUND_PAGES
    };
    app.live()?
        .read(|campaign| campaign.find_pages(&audience, &query, take))
}

fn preview_page(app: &App, audience: Audience, page: Id, more: usize) -> Result<OpenPage> {
    app.live()?
        .read(|campaign| campaign.open_page(&audience, &page, more))
}
