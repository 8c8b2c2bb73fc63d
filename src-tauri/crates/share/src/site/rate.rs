//! How often a link may ask for work. It is counted by link, since behind a proxy all have one address.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use campaign::Code;

use super::Refusal;
use crate::{Holder, limits, lock};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum RequestKind {
    Proposal,
    Action,
    Search,
    Download,
    Picture,
    JournalPage,
    Page,
}

/// When each minute began, and how many requests it has seen.
#[derive(Default)]
pub(super) struct Rates(Mutex<HashMap<(Holder, RequestKind), (Instant, u32)>>);

impl Rates {
    pub fn spend(&self, holder: &Holder, kind: RequestKind) -> Result<(), Refusal> {
        let allowed = match kind {
            RequestKind::Proposal => limits::PROPOSALS,
            RequestKind::Action => limits::ACTIONS,
            RequestKind::Search => limits::SEARCHES,
            RequestKind::Download => limits::DOWNLOADS,
            RequestKind::JournalPage => limits::JOURNAL_PAGES,
            RequestKind::Page => limits::PAGES,
            RequestKind::Picture => limits::PICTURES,
        };
        let mut minutes = lock(&self.0);
        minutes.retain(|_, (began, _)| began.elapsed() < Duration::from_secs(60));
        let (_, spent) = minutes
            .entry((holder.clone(), kind))
            .or_insert((Instant::now(), 0));
        if *spent >= allowed {
            return Err(Refusal::new(
                StatusCode::TOO_MANY_REQUESTS,
                Code::OverLimit,
                "That was a lot at once. Try again in a minute.",
            ));
        }
        *spent += 1;
        Ok(())
    }
}
