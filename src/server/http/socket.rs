//! One page's WebSocket: it says who it is, gets each part of the page that changes, and asks for things.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Map, Value, json};
use tokio::time::{Instant, sleep_until, timeout};

use super::caller::Caller;
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::server::actions::{self, Action, Command};
use crate::server::class::User;
use crate::server::play::{BrowserGame, Request};
use crate::server::refusal::Refusal;
use crate::server::scheduler::Queue;
use crate::server::state::ServerState;
use crate::server::study::Participant;
use crate::server::{limits, pages};

/// A rush of changes reaches each page as one.
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);
/// The page answers each beat. Either side gives up on the other after a long silence.
const BEAT: Duration = Duration::from_secs(10);

pub async fn open(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES).read_buffer_size(4096);
    upgrade.on_upgrade(move |socket| async move {
        let mut connection = Connection { socket, state, caller, sent: HashMap::new() };
        if let Some(Err(refusal)) = connection.attend().await {
            connection.send(json!({"closing": refusal.to_json()})).await;
        }
    })
}

struct Connection {
    socket: WebSocket,
    state: Arc<ServerState>,
    caller: Caller,
    /// A hash of each part as the page has it.
    sent: HashMap<&'static str, Seed>,
}

impl Connection {
    /// `None` once the other side is gone.
    async fn attend(&mut self) -> Option<Result<(), Refusal>> {
        let Message::Text(token) = timeout(limits::PATIENCE, self.socket.recv()).await.ok()??.ok()? else {
            return None;
        };
        let admitted = self.state.identify(&token, self.caller.address).and_then(|user| {
            let permit = self.state.sockets.take(user, limits::SOCKETS_OF_TEAM);
            Ok((user, permit.ok_or(Refusal::TooManyPages)?))
        });
        let (user, _permit) = match admitted {
            Ok(admitted) => admitted,
            Err(refusal) => return Some(Err(refusal)),
        };
        let mut changes = self.state.snapshots.subscribe();
        let mut beats = tokio::time::interval_at(Instant::now() + BEAT, BEAT);
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut heard = Instant::now();
        let mut next_update = Instant::now();
        changes.mark_changed();
        loop {
            let changed = async {
                sleep_until(next_update).await;
                changes.changed().await
            };
            let message = tokio::select! {
                _ = changed => None,
                message = self.socket.recv() => Some(message?.ok()?),
                _ = beats.tick() => {
                    self.send(json!({"beat": true})).await?;
                    if heard.elapsed() >= 6 * BEAT {
                        return None;
                    }
                    continue;
                }
            };
            if self.state.snapshot().class.identify(&token) != Some(user) {
                return Some(Err(Refusal::SignedOut));
            }
            match message {
                None => {
                    self.update(user).await?;
                    next_update = Instant::now() + BETWEEN_UPDATES;
                }
                Some(message) => {
                    if let Err(wait) = self.state.messages.spend(user, 1.0) {
                        return Some(Err(Refusal::TooManyRequests { seconds: wait }));
                    }
                    if let Message::Text(request) = message
                        && !request.is_empty()
                    {
                        self.answer(&request, user).await?;
                    }
                    heard = Instant::now();
                }
            }
        }
    }

    async fn send(&mut self, message: Value) -> Option<()> {
        timeout(limits::PATIENCE, self.socket.send(Message::text(message.to_string()))).await.ok()?.ok()
    }

    async fn update(&mut self, user: User) -> Option<()> {
        let mut changed = Map::new();
        for (id, html) in pages::parts(&self.state, user) {
            let print = Seed(0).with_text(&html);
            if self.sent.insert(id, print) != Some(print) {
                changed.insert(id.to_owned(), html.into());
            }
        }
        if changed.is_empty() { Some(()) } else { self.send(json!({"parts": changed})).await }
    }

    async fn answer(&mut self, request: &str, user: User) -> Option<()> {
        let action = serde_json::from_str(request).map_err(|_| Refusal::RequestUnreadable);
        let state = self.state.clone();
        let mut id = None;
        let allowed = |action| actions::check_permission(&action, user, self.caller.is_this_computer).map(|()| action);
        let answer = match action.and_then(allowed) {
            Ok(Action::Play(request)) => {
                id = Some(request.id);
                self.play(request, user).await
            }
            Ok(Action::Advice { id, moves, why }) => actions::advice(&state, user, id, moves, why).await,
            Ok(Action::Replay { pairing, game }) => actions::replay(&state, user, pairing, game).await,
            Ok(Action::Graph { team }) => actions::graph(&state, user, team).await,
            Ok(Action::Invite { team }) => actions::invite(&state, user, team).await,
            Ok(Action::AskRemove { team }) => actions::ask_remove(&state, team),
            Ok(Action::AskDelete) => actions::ask_delete(&state).await,
            Ok(Action::Command(command)) => {
                // Every other command shows on the page.
                let message = matches!(command, Command::Limit { .. }).then(|| say!("limit-set"));
                actions::execute(&state, command).await.map(|()| json!({"done": true, "message": message}))
            }
            Err(refusal) => Err(refusal),
        };
        self.send(answer.unwrap_or_else(|refusal| json!({"refusal": refusal.to_json(), "id": id}))).await
    }

    /// Shows the person's move at once, and returns the position after the reply.
    async fn play(&mut self, request: Request, user: User) -> Result<Value, Refusal> {
        let Request { id, room, .. } = request;
        let mut participant = Participant::of(&self.state, user);
        let (snapshot, request) = match &mut participant {
            Some(participant) => (participant.snapshot.clone(), participant.restrict(request)),
            None => (self.state.snapshot(), request),
        };
        let mut played =
            self.state.scheduler.run(Queue::Quick, user, move || BrowserGame::read(&snapshot, &request)).await??;
        if let Some(participant) = &participant {
            played.coach = Some(participant.has_advice);
        }
        while !played.is_at_rest() {
            played.step(&self.state, user).await?;
            if !played.is_at_rest() && played.current.game().market().is_none() {
                self.send(pages::board::position(&played, id, room)).await;
            }
        }
        if let Some(participant) = participant {
            participant.keep(&self.state, &played).await?;
        }
        Ok(pages::board::position(&played, id, room))
    }
}
