//! One page's WebSocket: it says who it is, sends events, and gets patches.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::caller::Caller;
use super::hello::Hello;
use crate::base::text::{Language, text};
use crate::server::class::KeyEnd;
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::sessions::{Call, Connection, Inbox, Notice, Outgoing, SessionId, Sessions};
use crate::server::state::ServerState;
use crate::web::Event;

/// The page answers each beat. Either side gives up on the other after a long silence.
const BEAT: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// What a page sends to answer a beat, and to ask for one.
const ANSWER: &str = "";
const QUESTION: &str = "?";
/// A page cuts an event off one letter past the limit, and a letter may have several bytes.
const MOST_BYTES: usize = 4 * limits::EVENT_BYTES;

pub async fn open(
    State(state): State<Arc<ServerState>>,
    Extension(sessions): Extension<Arc<Sessions>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade.max_message_size(MOST_BYTES).max_frame_size(MOST_BYTES).read_buffer_size(4096);
    upgrade.on_upgrade(move |mut socket| async move {
        if let Some(notice) = attend(&mut socket, &state, &sessions, &caller).await {
            send(&mut socket, &Outgoing::Notice(notice)).await;
        }
        let _ = timeout(limits::PATIENCE, close(socket)).await;
    })
}

/// With events unread, the page would see a broken connection in place of the last notice.
async fn close(mut socket: WebSocket) {
    if socket.send(Message::Close(None)).await.is_ok() {
        while let Some(Ok(_)) = socket.recv().await {}
    }
}

/// Gives what the page is told last, if it is still there.
async fn attend(socket: &mut WebSocket, state: &ServerState, sessions: &Sessions, caller: &Caller) -> Option<Notice> {
    static CONNECTED: AtomicU64 = AtomicU64::new(0);
    let first = timeout(limits::PATIENCE, socket.recv()).await.ok()??.ok()?;
    let Some(hello) = Hello::read(&first.into_data()) else {
        return Some(Notice::closing(&Refusal::RequestUnreadable, Language::current()));
    };
    let refuse = |refusal: Refusal| match refusal {
        Refusal::KeyEnded(end) => Notice::Ended(end),
        Refusal::SignedOut => Notice::Ended(KeyEnd::Unknown),
        _ => Notice::closing(&refusal, hello.spoken()),
    };
    let (owner, visitor) = match hello.identify(state, caller) {
        Ok(identified) => identified,
        Err(refusal) => return Some(refuse(refusal)),
    };
    let (id, number) = (SessionId::of(&visitor), CONNECTED.fetch_add(1, Relaxed));
    let (outbox, outgoing) = mpsc::channel(limits::OUTBOX);
    let connection = Connection { number, page: hello.page.clone(), yields: hello.yields, outbox };
    let inbox = match sessions.connect(owner, visitor, connection) {
        Ok(inbox) => inbox,
        Err(refusal) => return Some(refuse(refusal)),
    };
    let line = Line { state, sessions, inbox, id, number };
    let refusal = line.carry(socket, outgoing).await;
    let _ = line.inbox.calls.send(Call::Disconnect(line.id, number));
    refusal.map(refuse)
}

/// Between a socket and its session.
struct Line<'a> {
    state: &'a ServerState,
    sessions: &'a Sessions,
    inbox: Inbox,
    id: SessionId,
    number: u64,
}

impl Line<'_> {
    /// It ends when either side is gone, or with a refusal.
    async fn carry(&self, socket: &mut WebSocket, mut outgoing: Receiver<Outgoing>) -> Option<Refusal> {
        let mut room = self.state.room.attend(self.inbox.owner.user());
        let mut beats = interval_at(Instant::now() + BEAT, BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_heard = Instant::now();
        let beat = Outgoing::Notice(Notice::Beat(true));
        loop {
            tokio::select! {
                message = outgoing.recv() => send(socket, &message?).await?,
                _ = room.changed() => self.inbox.calls.send(Call::RoomChanged(self.id.clone())).ok()?,
                _ = beats.tick() => {
                    if last_heard.elapsed() >= LONGEST_SILENCE {
                        return None;
                    }
                    send(socket, &beat).await?;
                }
                message = socket.recv() => {
                    last_heard = Instant::now();
                    let content = match message?.ok()? {
                        Message::Close(_) => return None,
                        Message::Ping(_) | Message::Pong(_) => ANSWER.into(),
                        message => message.into_data(),
                    };
                    let place = match self.sessions.admit(&self.inbox, content.len()) {
                        Ok(place) => place,
                        Err(refusal) => return Some(refusal),
                    };
                    if content == QUESTION {
                        send(socket, &beat).await?;
                    } else if content != ANSWER {
                        let call = Call::Event(self.id.clone(), self.number, read_event(&content), place);
                        self.inbox.calls.send(call).ok()?;
                    }
                }
            }
        }
    }
}

fn read_event(content: &[u8]) -> Result<Event, Refusal> {
    if content.len() > limits::EVENT_BYTES {
        return Err(text!("line-event-too-large", kilobytes = limits::EVENT_BYTES / 1024).into());
    }
    serde_json::from_slice(content).map_err(|_| Refusal::RequestUnreadable)
}

/// `None` if the page is gone, or has stopped reading.
async fn send(socket: &mut WebSocket, message: &Outgoing) -> Option<()> {
    let message = Message::text(serde_json::to_string(message).ok()?);
    timeout(limits::PATIENCE, socket.send(message)).await.ok()?.ok()
}
