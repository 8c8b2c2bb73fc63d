//! Tells a request that another site's page made from one of our own page's.

use axum::http::{Method, Uri, header, request::Parts};

/// A program sends neither header, and holding the token is all that is asked of it.
pub(super) fn is_foreign(request: &Parts, proxy: Option<&str>) -> bool {
    let header = |name: &str| Some(request.headers.get(name)?.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header(header::ORIGIN.as_str())) {
        // The browser's own word holds behind any proxy, but it is given only over HTTPS.
        (Some("same-origin"), _) => false,
        // Following a link from a chat is how a page is opened.
        (Some(_), None) => request.method != Method::GET,
        (Some(_), Some(_)) => true,
        (None, None) => false,
        (None, Some(origin)) => {
            let proxy = proxy.and_then(authority);
            let own = [header("host"), header("x-forwarded-host"), proxy.as_deref()];
            authority(origin).is_none_or(|from| {
                !own.into_iter()
                    .flatten()
                    .any(|it| it.eq_ignore_ascii_case(&from))
            })
        }
    }
}

/// The host and port of a web address. The origin `null` has none.
fn authority(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    url.scheme()?;
    Some(url.authority()?.to_string())
}
