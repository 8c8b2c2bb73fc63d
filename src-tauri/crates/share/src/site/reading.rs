//! What a page asks to read, beyond its stream.

use std::{iter, sync::Arc};

use axum::{
    Json,
    body::Body,
    extract::{Query, State, rejection::QueryRejection},
    http::header,
    response::{IntoResponse, Response},
};
use campaign::{
    Live,
    view::{Found, JournalPage, PastSessionsView},
};
use futures_util::stream;
use jiff::Timestamp;
use journal::{Journal, TimeZone};
use serde::Deserialize;
use tokio::task::block_in_place;

use super::{Pass, Refusal, RequestKind, Site};
use crate::Holder;

#[derive(Deserialize)]
pub(super) struct Older {
    before: Timestamp,
}

pub(super) async fn older_entries(
    pass: Pass,
    State(site): State<Arc<Site>>,
    query: Result<Query<Older>, QueryRejection>,
) -> Result<Json<JournalPage>, Refusal> {
    site.rates.spend(&pass.holder, RequestKind::JournalPage)?;
    let before = query?.before;
    site.ask(move |live| live.read(|campaign| campaign.journal_before(&pass.audience, before)))
        .await
        .map(Json)
}

#[derive(Deserialize)]
pub(super) struct Opened {
    session: Option<u32>,
}

pub(super) async fn past_sessions(
    pass: Pass,
    State(site): State<Arc<Site>>,
    query: Result<Query<Opened>, QueryRejection>,
) -> Result<Json<PastSessionsView>, Refusal> {
    site.rates.spend(&pass.holder, RequestKind::Page)?;
    let opened = query?.session;
    site.ask(move |live| live.read(|campaign| campaign.past_sessions(&pass.audience, opened)))
        .await
        .map(Json)
}

#[derive(Deserialize)]
pub(super) struct Words {
    q: String,
}

pub(super) async fn search(
    pass: Pass,
    State(site): State<Arc<Site>>,
    query: Result<Query<Words>, QueryRejection>,
) -> Result<Json<Found>, Refusal> {
    site.rates.spend(&pass.holder, RequestKind::Search)?;
    let words = query?.0.q;
    site.ask(move |live| live.read(|campaign| campaign.search_as(&pass.audience, &words)))
        .await
        .map(Json)
}

pub(super) async fn markdown(
    pass: Pass,
    State(site): State<Arc<Site>>,
) -> Result<Response, Refusal> {
    let write = |journal: &Journal| journal.markdown().into();
    download(pass, &site, "text/markdown; charset=utf-8", write).await
}

pub(super) async fn book(pass: Pass, State(site): State<Arc<Site>>) -> Result<Response, Refusal> {
    let write = |journal: &Journal| {
        let mut pieces = journal.book_pieces();
        // Each picture is read from the disk, and other viewers must not wait for that.
        let pieces = iter::from_fn(move || block_in_place(|| pieces.next()));
        Body::from_stream(stream::iter(pieces))
    };
    download(pass, &site, "text/html; charset=utf-8", write).await
}

async fn download(
    pass: Pass,
    site: &Site,
    media_type: &'static str,
    write: fn(&Journal) -> Body,
) -> Result<Response, Refusal> {
    site.rates.spend(&pass.holder, RequestKind::Download)?;
    let write = move |live: &Live| {
        let chronicle = live.read(|campaign| campaign.chronicle(&pass.audience))?;
        Ok(write(
            &Journal::new(chronicle, TimeZone::system()).with_pictures(live.pictures()),
        ))
    };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, site.ask(write).await?).into_response())
}

/// `null` for a battle that is known by its totals alone, or is not being fought.
pub(super) async fn mission(
    pass: Pass,
    State(site): State<Arc<Site>>,
) -> Result<Response, Refusal> {
    site.rates.spend(&pass.holder, RequestKind::JournalPage)?;
    let Holder::Battle(battle) = pass.holder else {
        return Err(Refusal::forbidden(
            "A briefing is read from its battle’s own link.",
        ));
    };
    let mission =
        site.ask(move |live| Ok(live.read(|campaign| campaign.mission_being_fought(&battle))));
    Ok(Json(mission.await?).into_response())
}
