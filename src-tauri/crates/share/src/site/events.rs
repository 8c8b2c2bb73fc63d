//! A page's stream of server-sent events.

use std::{convert::Infallible, sync::Arc};

use axum::{
    Extension,
    extract::State,
    http::StatusCode,
    response::{
        IntoResponse, Sse,
        sse::{Event, KeepAlive},
    },
};
use campaign::Code;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use super::{Pass, Refusal, Site, aside, seats::Seat};
use crate::{Receiver, connections::Line, limits, lock};

pub(super) async fn stream(
    pass: Pass,
    State(site): State<Arc<Site>>,
    Extension(line): Extension<Line>,
) -> Result<impl IntoResponse, Refusal> {
    let mut seat = seat(&site, &pass.token)?;
    let broadcast = site.broadcast.clone();
    // It is refused only for a Legend whose joining has been undone.
    let receiver = aside(move || broadcast.tune_in(pass.audience))
        .await
        .map_err(|_| Refusal::dead_link())?;

    // A task of its own, because a body is not polled while its socket is full.
    let (outbox, mut queued) = mpsc::channel(1);
    tokio::spawn(async move {
        tokio::select! {
            biased;
            () = outbox.closed() => return,
            () = seat.revoked() => {}
            () = forward(receiver, &outbox) => {}
        }
        line.hang_up();
    });
    let events = stream::poll_fn(move |context| queued.poll_recv(context))
        .map(|json| Ok::<_, Infallible>(Event::default().data(json)));
    // The header asks nginx and its like to pass each event on at once.
    Ok((
        [("x-accel-buffering", "no")],
        Sse::new(events).keep_alive(KeepAlive::new().interval(limits::HEARTBEAT)),
    ))
}

/// The link is checked again under its lock, so that a revocation cannot slip in between.
fn seat(site: &Site, token: &str) -> Result<Seat, Refusal> {
    let file = lock(&site.links);
    file.links()
        .audience(token)
        .ok_or_else(Refusal::dead_link)?;
    let full = || {
        Refusal::new(
            StatusCode::SERVICE_UNAVAILABLE,
            Code::OverLimit,
            "Too many pages are open. Close one, and this will connect.",
        )
    };
    site.seats.take(token).ok_or_else(full)
}

/// Ends with the broadcast, or when the viewer has stalled.
async fn forward(mut receiver: Receiver, outbox: &mpsc::Sender<Arc<str>>) {
    while let Some(message) = receiver.next().await {
        if outbox
            .send_timeout(message, limits::PATIENCE)
            .await
            .is_err()
        {
            break;
        }
    }
}
