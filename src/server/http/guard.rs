//! What every request must pass, and what every answer carries.

use std::net::Ipv4Addr;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::server::refusal::Refusal;

const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let policy = policy(request.headers());
    let mut response = match check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) if request.uri().path().starts_with("/api/") => refusal.into_response(),
        // A person will read this.
        Err(refusal) => (StatusCode::FORBIDDEN, refusal.message().to_string()).into_response(),
    };
    response.headers_mut().entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Older Safari does not count the page's own socket as `'self'`.
fn policy(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |host: &&str| host.bytes().all(|letter| letter.is_ascii_alphanumeric() || b".-:".contains(&letter));
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).filter(is_plain);
    let policy = host.and_then(|host| format!("{POLICY}; connect-src 'self' ws://{host}").parse().ok());
    policy.unwrap_or(HeaderValue::from_static(POLICY))
}

/// Only this server's own pages may call it. Programs, such as the editor, send no origin.
fn check(headers: &HeaderMap) -> Result<(), Refusal> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default().to_lowercase();
    let name = host.rsplit_once(':').map_or(host.as_str(), |(name, _)| name);
    // Any other name could be a web site's, pointed at this computer.
    let is_local = name.parse::<Ipv4Addr>().is_ok() || !name.trim_end_matches(".local").contains('.');
    let is_own = |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes());
    if name.is_empty() || !is_local {
        return Err(Refusal::ForeignHost);
    }
    if headers.get(header::ORIGIN).is_some_and(|origin| !is_own(origin)) {
        return Err(Refusal::ForeignOrigin);
    }
    Ok(())
}
