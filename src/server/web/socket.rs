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

use super::Caller;
use crate::base::chance::Seed;
use crate::base::text::{say, text};
use crate::games::catalog::Ability;
use crate::server::actions::{self, Action, Order};
use crate::server::class::Who;
use crate::server::hall::Hall;
use crate::server::lanes::Lane;
use crate::server::play::{Request, Table};
use crate::server::refusal::{Answer, Ground};
use crate::server::study::Sitting;
use crate::server::{limits, pages};

/// A rush of changes reaches each page as one.
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);
/// The page answers each beat. Either side gives up on the other after a long silence.
const BEAT: Duration = Duration::from_secs(10);

pub async fn open(
    State(hall): State<Arc<Hall>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES).read_buffer_size(4096);
    upgrade.on_upgrade(move |socket| async move {
        let mut line = Line { socket, hall, caller, sent: HashMap::new() };
        if let Some(Err(refusal)) = line.attend().await {
            line.send(json!({"closing": refusal.to_json()})).await;
        }
    })
}

struct Line {
    socket: WebSocket,
    hall: Arc<Hall>,
    caller: Caller,
    /// A hash of each part as the page has it.
    sent: HashMap<&'static str, Seed>,
}

impl Line {
    /// `None` once the other side is gone.
    async fn attend(&mut self) -> Option<Answer<()>> {
        let Message::Text(token) = timeout(limits::PATIENCE, self.socket.recv()).await.ok()??.ok()? else {
            return None;
        };
        let admitted = self.hall.identify(&token, self.caller.address).and_then(|who| {
            let seat = self.hall.sockets.take(who, limits::SOCKETS_OF_TEAM);
            Ok((
                who,
                seat.ok_or_else(|| Ground::TooOften.because(text!("too-many-pages", limit = limits::SOCKETS_OF_TEAM)))?,
            ))
        });
        let (who, _seat) = match admitted {
            Ok(admitted) => admitted,
            Err(refusal) => return Some(Err(refusal)),
        };
        let (mut changes, mut beats) =
            (self.hall.now.subscribe(), tokio::time::interval_at(Instant::now() + BEAT, BEAT));
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut heard, mut next_update) = (Instant::now(), Instant::now());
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
                    self.send(json!({"beat": true})).await.filter(|()| heard.elapsed() < 6 * BEAT)?;
                    continue;
                }
            };
            if self.hall.now().class.identify(&token) != Some(who) {
                return Some(Err(Ground::Unknown.because(text!("signed-out"))));
            }
            match message {
                None => {
                    self.update(who).await?;
                    next_update = Instant::now() + BETWEEN_UPDATES;
                }
                Some(message) => {
                    if let Err(wait) = self.hall.messages.spend(who, 1.0) {
                        return Some(Err(Ground::TooOften.because(text!("too-many-requests", seconds = wait))));
                    }
                    if let Message::Text(request) = message
                        && !request.is_empty()
                    {
                        self.answer(&request, who).await?;
                    }
                    heard = Instant::now();
                }
            }
        }
    }

    async fn send(&mut self, message: Value) -> Option<()> {
        timeout(limits::PATIENCE, self.socket.send(Message::text(message.to_string()))).await.ok()?.ok()
    }

    async fn update(&mut self, who: Who) -> Option<()> {
        let mut changed = Map::new();
        for (id, html) in pages::parts(&self.hall, who) {
            let print = Seed(0).with_text(&html);
            if self.sent.insert(id, print) != Some(print) {
                changed.insert(id.to_owned(), html.into());
            }
        }
        if changed.is_empty() { Some(()) } else { self.send(json!({"parts": changed})).await }
    }

    async fn answer(&mut self, request: &str, who: Who) -> Option<()> {
        let action = serde_json::from_str(request).map_err(|_| text!("request-unreadable").into());
        let (hall, mut id) = (self.hall.clone(), None);
        let allowed = |action| actions::check_permission(&action, who, self.caller.is_this_computer).map(|()| action);
        let answer = match action.and_then(allowed) {
            Ok(Action::Play(request)) => {
                id = Some(request.id);
                self.play(request, who).await
            }
            Ok(Action::Advice { id, moves, why }) => actions::advice(&hall, who, id, moves, why).await,
            Ok(Action::Replay { pairing, game }) => actions::replay(&hall, who, pairing, game).await,
            Ok(Action::Graph { team }) => actions::graph(&hall, who, team).await,
            Ok(Action::Invite { team }) => actions::invite(&hall, who, team).await,
            Ok(Action::AskRemove { team }) => actions::ask_remove(&hall, team),
            Ok(Action::AskDelete) => actions::ask_delete(&hall).await,
            Ok(Action::Order(order)) => {
                // Every other order shows on the page.
                let message = matches!(order, Order::Limit { .. }).then(|| say!("limit-set"));
                actions::obey(&hall, order).await.map(|()| json!({"done": true, "message": message}))
            }
            Err(refusal) => Err(refusal),
        };
        self.send(answer.unwrap_or_else(|refusal| json!({"refusal": refusal.to_json(), "id": id}))).await
    }

    /// Shows the person's move at once, and returns the position after the reply.
    async fn play(&mut self, request: Request, who: Who) -> Answer<Value> {
        let (mut sitting, id, room) = (Sitting::of(&self.hall, who), request.id, request.room);
        let (now, request) = match &mut sitting {
            Some(sitting) => (sitting.now.clone(), sitting.restrict(request)),
            None => (self.hall.now(), request),
        };
        let mut table = self.hall.lanes.run(Lane::Quick, who, move || Table::set(&now, &request)).await??;
        table.coach = sitting.as_ref().map(|sitting| sitting.has_advice).or(table.coach);
        while !table.is_at_rest() {
            table.step(&self.hall, who).await?;
            if !table.is_at_rest() && !table.game.has(Ability::Market) {
                self.send(pages::board::position(&table, id, room)).await;
            }
        }
        if let Some(sitting) = sitting {
            sitting.keep(&self.hall, &table).await?;
        }
        Ok(pages::board::position(&table, id, room))
    }
}
