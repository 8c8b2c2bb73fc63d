//! Requests for pages, which the live view does not hold.

use campaign::{
    Id, Result,
    view::{Audience, FoundPage, OpenPage, SeenPage},
};

use crate::{App, door::requests};

requests! {
    find_pages(query),
    open_page(page, more),
    page_if_revealed(page, audience),
}

fn find_pages(app: &App, query: String) -> Result<Vec<FoundPage>> {
    app.live()?
        .read(|campaign| campaign.find_pages(&Audience::Monitor, &query, usize::MAX))
}

fn open_page(app: &App, page: Id, more: usize) -> Result<OpenPage> {
    app.live()?
        .read(|campaign| campaign.open_page(&Audience::Monitor, &page, more))
}

fn page_if_revealed(app: &App, page: Id, audience: Audience) -> Result<SeenPage> {
    app.live()?
        .read(|campaign| campaign.page_if_revealed(&audience, &page))
}
