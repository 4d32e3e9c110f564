//! The addresses that the server answers at.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use serde_json::{Value, json};

use super::caller::Caller;
use super::{assets, guard, response, session};
use crate::base::text::say;
use crate::server::blocking::blocking;
use crate::server::class::{Admission, Class, JoinForm, Store, TeamId, User};
use crate::server::hand_in::Receipt;
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::state::ServerState;
use crate::studio::host::Ask;

pub fn router(state: Arc<ServerState>) -> Router {
    Router::new()
        .route("/", get(|| async { assets::page("team") }))
        .route("/leader", get(|| async { assets::page("leader") }))
        .route("/projector", get(|| async { assets::page("projector") }))
        .route("/assets/{*name}", get(assets::get))
        .route("/api/join", post(join))
        .route("/api/hand-in", post(hand_in))
        .route("/api/sign-out", post(sign_out))
        .route("/api/session", get(session::open))
        .fallback(|| async { Refusal::NoSuchPage })
        .layer(middleware::from_fn(guard::guard))
        .with_state(state)
}

async fn read(body: Body, most: usize) -> Result<Vec<u8>, Refusal> {
    let read = tokio::time::timeout(limits::PATIENCE, to_bytes(body, most)).await;
    let read = read.map_err(|_| Refusal::UploadTooSlow)?;
    read.map(Vec::from).map_err(|_| Refusal::UploadTooLarge { kilobytes: most / 1024 })
}

fn token_in(headers: &HeaderMap) -> &str {
    let token = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    token.unwrap_or_default()
}

fn identify(state: &ServerState, headers: &HeaderMap, caller: &Caller) -> Result<User, Refusal> {
    state.identify(token_in(headers), caller.address)
}

fn identify_team(state: &ServerState, headers: &HeaderMap, caller: &Caller) -> Result<TeamId, Refusal> {
    match identify(state, headers, caller)? {
        User::Team(team) => Ok(team),
        User::Leader | User::Projector => Err(Refusal::TeamsOnly),
    }
}

async fn sign_out(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<Json<Value>, Refusal> {
    identify_team(&state, &headers, &caller)?;
    let sign_out = move |class: &mut Class, _: &Store| {
        class.sign_out(token_in(&headers));
        Ok(())
    };
    blocking(move || state.change_blocking(sign_out)).await??;
    Ok(Json(json!({"message": say!("has-signed-out"), "problems": []})))
}

async fn join(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Json<Value>, Refusal> {
    let form: JoinForm =
        serde_json::from_slice(&read(body, limits::MESSAGE_BYTES).await?).map_err(|_| Refusal::RequestUnreadable)?;
    let Admission { team, key, has_pushed_out } = blocking(move || state.admit(&form, caller.address)).await??;
    let mut answer = json!({"team": team.id, "name": team.name, "token": key});
    if has_pushed_out {
        answer["message"] = say!("join-pushed-out", limit = limits::DEVICES).into();
    }
    Ok(Json(answer))
}

fn admit_hand_in(state: &ServerState, headers: &HeaderMap, caller: &Caller) -> Result<TeamId, Refusal> {
    let team = identify_team(state, headers, caller)?;
    state.snapshot().class.check_may_hand_in(team)?;
    state.expect_writing(team)?;
    Ok(team)
}

async fn hand_in(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    address: Uri,
    body: Body,
) -> Result<Json<Value>, Refusal> {
    let team = admit_hand_in(&state, &headers, &caller);
    // Read even when it is refused, or the sender would see a broken connection in place of the reason.
    let upload = read(body, limits::UPLOAD_BYTES).await;
    let team = team?;
    let upload = upload?;
    let ask = match address.query() {
        None => Ask::IfWorse,
        Some("ask=always") => Ask::Always,
        Some("ask=never") => Ask::Never,
        Some(_) => return Err(Refusal::RequestUnreadable),
    };
    let Receipt { version, forfeits, warnings } = state.hand_in(team, upload, ask).await?;
    let name = state.snapshot().class.team(team)?.name.clone();
    let message = if forfeits {
        say!("handed-in-forfeits", name = &name, version = version)
    } else {
        say!("handed-in", name = &name, version = version)
    };
    let problems = response::problems(&warnings);
    Ok(Json(json!({"version": version, "name": name, "forfeits": forfeits, "message": message, "problems": problems})))
}
