//! The two routes that change a campaign.

use std::sync::Arc;

use axum::{
    Json,
    extract::{State, rejection::JsonRejection},
    http::StatusCode,
};
use campaign::{Acted, Code, KeyedAction, Live, Proposal};
use serde_json::Value;

use super::{Pass, Refusal, RequestKind, Site, aside};
use crate::{Holder, lock};

pub(super) async fn propose(
    pass: Pass,
    State(site): State<Arc<Site>>,
    body: Result<Json<Proposal>, JsonRejection>,
) -> Result<StatusCode, Refusal> {
    site.rates.spend(&pass.holder, RequestKind::Proposal)?;
    let Holder::Legend(legend) = pass.holder else {
        let message = "Proposals come from a Legend’s own link.";
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            Code::NotAllowed,
            message,
        ));
    };
    let Json(proposal) = body.map_err(|it| Refusal::unreadable("proposal", &it))?;
    write(site, pass.token, move |live| {
        live.propose(&legend, proposal)
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn act(
    pass: Pass,
    State(site): State<Arc<Site>>,
    body: Result<Json<Value>, JsonRejection>,
) -> Result<Json<Acted>, Refusal> {
    let Some(player) = pass.holder.player() else {
        return Err(Refusal::forbidden("The table’s link can only read."));
    };
    site.rates.spend(&pass.holder, RequestKind::Action)?;
    let Json(json) = body.map_err(|it| Refusal::unreadable("action", &it))?;
    let action = KeyedAction::from_json(json)?;
    write(site, pass.token, move |live| live.act(&player, action))
        .await
        .map(Json)
}

/// The link is checked again, since it may have been revoked while its request was arriving.
async fn write<T: Send + 'static>(
    site: Arc<Site>,
    token: String,
    play: impl FnOnce(&Live) -> campaign::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    let played = aside(move || {
        let _unrevoked = site.writing.read();
        let holder = lock(&site.links).links().holder(&token);
        holder.map(|_| play(site.broadcast.live())).transpose()
    });
    played.await?.ok_or_else(Refusal::dead_link)
}
