//! The empty page, and its scripts, styles and fonts. They travel compressed, and only to a browser that does not have them yet.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use maud::html;
use sha2::{Digest, Sha256};

use crate::base::text::say;
use crate::server::refusal::Refusal;
use crate::web::document::{self, Asset, Frame};

const SCRIPTS: &str = "class";
const COMPRESSION_LEVEL: u8 = 6;

static PREPARED: LazyLock<HashMap<String, Prepared>> = LazyLock::new(|| {
    document::assets(SCRIPTS).into_iter().map(|asset| (asset.name.clone(), Prepared::new(asset))).collect()
});

struct Prepared {
    asset: Asset,
    deflated: Vec<u8>,
    /// Names the content, whichever way it is encoded.
    tag: String,
}

impl Prepared {
    fn new(asset: Asset) -> Self {
        let hash: String = Sha256::digest(asset.content).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(asset.content, COMPRESSION_LEVEL);
        Self { asset, deflated, tag: format!("W/\"{hash}\"") }
    }
}

/// `role` tells the script whose key to look for.
pub fn page(role: &str) -> Html<String> {
    let body = html! { div id="lost-words" hidden { (say!("reconnecting")) } };
    Html(document::html(Frame { host: SCRIPTS, role, folder: "assets", head: html! {}, body }))
}

pub async fn get(name: Result<Path<String>, PathRejection>, request: HeaderMap) -> Result<Response, Refusal> {
    let Path(name) = name.map_err(|_| Refusal::NoSuchPage)?;
    let Prepared { asset, deflated, tag } = PREPARED.get(name.as_str()).ok_or(Refusal::NoSuchPage)?;
    // The browser asks each time, so that a new release never meets an old script.
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, tag.as_str()),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_TYPE, asset.media_type),
    ];
    Ok(if lists(&request, header::IF_NONE_MATCH, tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if lists(&request, header::ACCEPT_ENCODING, "deflate") {
        (headers, [(header::CONTENT_ENCODING, "deflate")], deflated.as_slice()).into_response()
    } else {
        (headers, asset.content).into_response()
    })
}

fn lists(request: &HeaderMap, name: HeaderName, wanted: &str) -> bool {
    let list = request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    list.split(',').any(|item| item.trim() == wanted)
}
