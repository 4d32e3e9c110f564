//! One page's WebSocket: it says who it is, sends events, and gets patches.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use tokio::time::timeout;

use super::caller::Caller;
use crate::base::text::Language;
use crate::server::limits;
use crate::server::screens::{Role, Visitor};
use crate::server::sessions::{Call, SessionId, Sessions};
use crate::server::state::ServerState;
use crate::studio::host::Preferences;

/// A page's first message.
#[derive(Deserialize)]
struct Hello {
    role: Role,
    key: String,
    session: SessionId,
    /// The browser's.
    language: String,
    #[serde(default)]
    preferences: Preferences,
}

pub async fn open(
    State(state): State<Arc<ServerState>>,
    Extension(sessions): Extension<Arc<Sessions>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES).read_buffer_size(4096);
    upgrade.on_upgrade(move |socket| async move {
        attend(socket, &state, &sessions, caller).await;
    })
}

/// It ends once the other side is gone.
async fn attend(mut socket: WebSocket, state: &ServerState, sessions: &Sessions, caller: Caller) -> Option<()> {
    let hello = timeout(limits::PATIENCE, socket.recv()).await.ok()??.ok()?;
    let hello: Hello = serde_json::from_str(hello.to_text().ok()?).ok()?;
    let user = if hello.key.is_empty() { None } else { state.identify(&hello.key, caller.address).ok() };
    let visitor = Visitor {
        role: hello.role,
        key: hello.key.clone(),
        arrival: Default::default(),
        session: hello.session.clone(),
        language: Language::from_code(&hello.language).unwrap_or(Language::current()),
        preferences: hello.preferences,
        address: caller.address,
        is_this_computer: caller.is_this_computer,
    };
    let worker = sessions.worker_of(user).ok()?;
    let (outbox, mut patches) = tokio::sync::mpsc::unbounded_channel();
    worker.send(Call::Connect(hello.session.clone(), visitor, outbox)).ok()?;
    let mut changes = state.snapshots.subscribe();
    loop {
        tokio::select! {
            patch = patches.recv() => socket.send(Message::text(serde_json::to_string(&patch?).ok()?)).await.ok()?,
            _ = changes.changed() => worker.send(Call::ClassChanged(hello.session.clone())).ok()?,
            message = socket.recv() => {
                let event = serde_json::from_str(message?.ok()?.to_text().ok()?).ok()?;
                worker.send(Call::Event(hello.session.clone(), event)).ok()?;
            }
        }
    }
}
