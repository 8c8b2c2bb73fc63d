//! The routes. Each lies under a link's token, and refers to the others by relative address alone.

mod events;
mod pass;
mod rate;
mod refusal;
mod seats;

use std::sync::{Arc, Mutex};

use axum::{
    Json, Router,
    extract::{
        DefaultBodyLimit, Path, Query, State,
        rejection::{JsonRejection, QueryRejection},
    },
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use campaign::{
    Code, Error, Live, Proposal,
    view::{Audience, JournalPage},
};
use jiff::Timestamp;
use journal::{Journal, TimeZone};
use pass::Pass;
use rate::{Errand, Rates};
use refusal::Refusal;
use seats::Seats;
use serde::Deserialize;
use tower_http::{
    compression::{
        CompressionLayer, Predicate,
        predicate::{DefaultPredicate, NotForContentType},
    },
    timeout::RequestBodyTimeoutLayer,
};

use crate::{Broadcast, limits, links::LinksFile};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) struct Site {
    pub broadcast: Broadcast,
    pub links: Mutex<LinksFile>,
    pub seats: Arc<Seats>,
    rates: Rates,
}

impl Site {
    pub fn new(
        broadcast: Broadcast,
        links: LinksFile,
        on_viewers: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            broadcast,
            links: Mutex::new(links),
            seats: Arc::new(Seats::new(on_viewers)),
            rates: Rates::default(),
        }
    }

    async fn ask<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&Live) -> campaign::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let live = self.broadcast.live().clone();
        Ok(aside(move || ask(&live)).await?)
    }
}

/// The campaign may be waiting for the disk, and other viewers must not wait with it.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> campaign::Result<T> + Send + 'static,
) -> campaign::Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|error| Error::new(Code::Storage, error.to_string()))?
}

pub(crate) fn router(site: Arc<Site>) -> Router {
    let worth_compressing = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    Router::new()
        .route(
            "/{token}",
            get(async |pass: Pass| Redirect::temporary(&format!("{}/", pass.token))),
        )
        .route(
            "/{token}/",
            get(async |_: Pass| file("index.html", "no-store")),
        )
        .route("/{token}/assets/{name}", get(asset))
        .route("/{token}/events", get(events::stream))
        .route("/{token}/journal", get(older_entries))
        .route("/{token}/journal.md", get(download))
        .route("/{token}/proposals", post(propose))
        .fallback(pass::no_such_page)
        .layer(DefaultBodyLimit::max(limits::PROPOSAL_BYTES))
        .layer(RequestBodyTimeoutLayer::new(limits::PATIENCE))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .layer(map_response(guarded))
        .with_state(site)
}

async fn guarded(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        (HeaderName::from_static("x-robots-tag"), "noindex"),
    ] {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

/// An asset's name holds a hash of its content, so it can be kept for good.
async fn asset(_: Pass, Path((_, name)): Path<(String, String)>) -> Result<Response, Refusal> {
    if name.contains(['/', '\\']) {
        return Err(Refusal::no_such_page());
    }
    file(
        &format!("assets/{name}"),
        "private, max-age=31536000, immutable",
    )
}

fn file(path: &str, caching: &str) -> Result<Response, Refusal> {
    let file = assets::players(path).ok_or_else(Refusal::no_such_page)?;
    Ok((
        [
            (header::CONTENT_TYPE, file.media_type.as_str()),
            (header::CACHE_CONTROL, caching),
        ],
        file.bytes,
    )
        .into_response())
}

#[derive(Deserialize)]
struct Older {
    before: Timestamp,
}

async fn older_entries(
    pass: Pass,
    State(site): State<Arc<Site>>,
    query: Result<Query<Older>, QueryRejection>,
) -> Result<Json<JournalPage>, Refusal> {
    site.rates.spend(&pass.audience, Errand::JournalPage)?;
    let before = query
        .map_err(|it| Refusal::new(it.status(), Code::Malformed, it.body_text()))?
        .before;
    site.ask(move |live| live.read(|campaign| campaign.journal_before(&pass.audience, before)))
        .await
        .map(Json)
}

async fn download(pass: Pass, State(site): State<Arc<Site>>) -> Result<impl IntoResponse, Refusal> {
    site.rates.spend(&pass.audience, Errand::Download)?;
    let write = move |live: &Live| {
        let chronicle = live.read(|campaign| campaign.chronicle(&pass.audience))?;
        Ok(Journal::new(chronicle, TimeZone::system()).markdown())
    };
    let markdown = site.ask(write).await?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/markdown; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment"),
        ],
        markdown,
    ))
}

async fn propose(
    pass: Pass,
    State(site): State<Arc<Site>>,
    body: Result<Json<Proposal>, JsonRejection>,
) -> Result<StatusCode, Refusal> {
    site.rates.spend(&pass.audience, Errand::Proposal)?;
    let Audience::Legend(legend) = pass.audience else {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            Code::NotAllowed,
            "Proposals come from a Legend’s own link.",
        ));
    };
    let Json(proposal) = body.map_err(|it| match it.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            Refusal::new(status, Code::OverLimit, "That proposal is too long.")
        }
        status => Refusal::new(status, Code::Malformed, it.body_text()),
    })?;
    site.ask(move |live| live.propose(&legend, proposal))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
