//! The addresses that the server answers at.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Caller, guard, socket};
use crate::arena::archive::Dialect;
use crate::base::scene::font;
use crate::base::text::{say, text};
use crate::server::class::{TeamId, Who};
use crate::server::hall::Hall;
use crate::server::handing_in::HandedIn;
use crate::server::lanes::Lane;
use crate::server::refusal::{Answer, Ground, Refusal};
use crate::server::{limits, pages, study};
use crate::studio::host::Ask;

pub fn router(hall: Arc<Hall>) -> Router {
    let text = |kind: &'static str, content: &'static str| {
        get(move || async move { ([(header::CONTENT_TYPE, kind)], content) })
    };
    let font = |file: &'static [u8]| {
        get(
            move || async move { ([(header::CONTENT_TYPE, "font/ttf"), (header::CACHE_CONTROL, "max-age=86400")], file) },
        )
    };
    Router::new()
        .route("/", get(|| async { Html(pages::shell::team()) }))
        .route("/leader", get(|| async { Html(pages::shell::leader()) }))
        .route("/projector", get(|| async { Html(pages::shell::projector()) }))
        .route("/page.css", text("text/css", include_str!("../pages/assets/page.css")))
        .route("/page.js", text("text/javascript", pages::shell::SCRIPT))
        .route("/icon.svg", text("image/svg+xml", include_str!("../pages/assets/icon.svg")))
        .route("/regular.ttf", font(font::FILES[0]))
        .route("/bold.ttf", font(font::FILES[1]))
        .route("/api/join", post(join))
        .route("/api/hand-in", post(hand_in))
        .route("/api/sign-out", post(sign_out))
        .route("/api/version/{team}/{version}", get(version))
        .route("/api/study", get(study_records))
        .route("/api/socket", get(socket::open))
        .fallback(|| async { Ground::Missing.because(text!("no-such-page")) })
        .layer(middleware::from_fn(guard::guard))
        .with_state(hall)
}

impl Refusal {
    pub fn to_json(&self) -> Value {
        json!({
            "refused": self.message.key(), "message": self.message.to_string(),
            "problems": pages::problems(&self.problems),
        })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::from_u16(self.ground as u16).unwrap_or_default(), Json(self.to_json())).into_response()
    }
}

async fn read(body: Body, most: usize) -> Answer<Vec<u8>> {
    let read = tokio::time::timeout(limits::PATIENCE, to_bytes(body, most)).await;
    let read = read.map_err(|_| Ground::TooSlow.because(text!("upload-too-slow")))?;
    read.map(Vec::from).map_err(|_| Ground::TooLarge.because(text!("upload-too-large", kilobytes = most / 1024)))
}

fn token_in(headers: &HeaderMap) -> &str {
    let token = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    token.unwrap_or_default()
}

fn identify(hall: &Hall, headers: &HeaderMap, caller: &Caller) -> Answer<Who> {
    hall.identify(token_in(headers), caller.address)
}

async fn sign_out(
    State(hall): State<Arc<Hall>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Answer<Json<Value>> {
    let Who::Team(_) = identify(&hall, &headers, &caller)? else {
        return Err(Ground::Forbidden.because(text!("teams-only")));
    };
    hall.change(move |class, _| {
        class.sign_out(token_in(&headers));
        Ok(Json(json!({"message": say!("has-signed-out"), "problems": []})))
    })
    .await
}

async fn join(State(hall): State<Arc<Hall>>, Extension(caller): Extension<Caller>, body: Body) -> Answer<Json<Value>> {
    #[derive(Deserialize)]
    struct Form {
        code: String,
        #[serde(default)]
        name: String,
    }
    let Form { code, name } =
        serde_json::from_slice(&read(body, limits::MESSAGE_BYTES).await?).map_err(|_| text!("request-unreadable"))?;
    let (team, token) = hall.join(code, name, caller.address).await?;
    Ok(Json(json!({"team": team.id, "name": team.name, "token": token})))
}

async fn hand_in(
    State(hall): State<Arc<Hall>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    address: Uri,
    body: Body,
) -> Answer<Json<Value>> {
    let team = identify(&hall, &headers, &caller).and_then(|who| match who {
        Who::Team(team) => {
            hall.now().class.check_may_hand_in(team).and_then(|()| hall.expect_writing(team)).map(|()| team)
        }
        Who::Leader | Who::Projector => Err(Ground::Forbidden.because(text!("teams-only"))),
    });
    // Even when it is refused, or the sender would see a broken connection in place of the reason.
    let upload = read(body, limits::UPLOAD_BYTES).await;
    let (team, upload) = (team?, upload?);
    let ask = match address.query() {
        None => Ask::IfWorse,
        Some("ask=always") => Ask::Always,
        Some("ask=never") => Ask::Never,
        Some(_) => return Err(text!("request-unreadable").into()),
    };
    let HandedIn { version, forfeits, warnings } = hall.hand_in(team, upload, ask).await?;
    let name = hall.now().class.team(team)?.name.clone();
    let message = match forfeits {
        true => say!("handed-in-forfeits", name = &name, version = version),
        false => say!("handed-in", name = &name, version = version),
    };
    let problems = pages::problems(&warnings);
    Ok(Json(json!({"version": version, "name": name, "forfeits": forfeits, "message": message, "problems": problems})))
}

async fn version(
    State(hall): State<Arc<Hall>>,
    Extension(caller): Extension<Caller>,
    address: Result<Path<(TeamId, usize)>, PathRejection>,
    headers: HeaderMap,
) -> Answer<String> {
    let who = identify(&hall, &headers, &caller)?;
    let no_such_page = || Ground::Missing.because(text!("no-such-page"));
    let Path((team, version)) = address.map_err(|_| no_such_page())?;
    if !(1..=hall.now().class.readable(team, who)?.versions.len()).contains(&version) {
        return Err(no_such_page());
    }
    let path = hall.store.version_path(team, version);
    Ok(hall.lanes.run(Lane::Quick, who, move || path.read_text()).await??)
}

async fn study_records(
    State(hall): State<Arc<Hall>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Answer<Response> {
    if identify(&hall, &headers, &caller)? != Who::Leader {
        return Err(Ground::Forbidden.because(text!("leader-only")));
    }
    let records = study::csv(&hall.now().class.studies, Dialect::of_language());
    let records = records.map_err(|error| Ground::Failed.because(text!("io-other", detail = error.to_string())))?;
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], records).into_response())
}
