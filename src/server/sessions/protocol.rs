//! What sockets and jobs tell the thread that runs a session, and what the session's page is told.

use std::net::IpAddr;
use std::sync::mpsc::Sender;

use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use crate::base::text::{Language, say};
use crate::server::class::{KeyEnd, User};
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::server::screens::{Message, Visitor};
use crate::web::{Event, Patch};

/// Those who share a thread, and its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    User(User),
    /// All at this address who have not joined.
    Guests(IpAddr),
}

impl Owner {
    pub fn user(self) -> Option<User> {
        match self {
            Self::User(user) => Some(user),
            Self::Guests(_) => None,
        }
    }
}

/// The key is part of it, so that no other device can reach the session.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SessionId {
    key: String,
    name: String,
}

impl SessionId {
    pub fn of(visitor: &Visitor) -> Self {
        Self { key: visitor.key.clone(), name: visitor.session.clone() }
    }
}

/// One socket. It closes when this is dropped.
pub struct Connection {
    /// No two have the same.
    pub number: u64,
    /// The page makes it up each time that it loads.
    pub page: String,
    /// Whether it leaves the session to another page that has it open. A copy of a tab does.
    pub yields: bool,
    pub outbox: mpsc::Sender<Outgoing>,
}

pub enum Call {
    Connect(Box<Visitor>, Connection),
    /// The number is the connection's. The permit is the event's place in the queue.
    Event(SessionId, u64, Result<Event, Refusal>, OwnedSemaphorePermit),
    Disconnect(SessionId, u64),
    /// The number is the job's.
    JobEnded(SessionId, u64, JobEnd),
    /// For all sessions.
    ClassChanged,
    /// For one.
    RoomChanged(SessionId),
    Stop,
}

pub enum JobEnd {
    Done(Option<Box<Message>>),
    Panicked,
}

/// Where a session's jobs report to.
#[derive(Clone)]
pub struct ReturnAddress {
    pub session: SessionId,
    pub calls: Sender<Call>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Outgoing {
    Patch(Patch),
    Notice(Notice),
}

/// All that is not about what the page shows.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// It comes first. `heard` counts this page's events so far, and is `None` if the session does not know the page.
    Welcome {
        heard: Option<u64>,
        most_bytes: usize,
    },
    /// What the page says by itself, when it cannot ask.
    Words {
        lost: String,
        check_last_step: String,
    },
    Beat(bool),
    /// For the person to read. The session goes on.
    Tell(String),
    /// The session has started again, and knows nothing of the page.
    Restarted(bool),
    /// The page has joined, and is to connect with this key.
    Key(String),

    // After these, the socket closes.
    /// The page is to forget its key.
    Ended(KeyEnd),
    /// Another page has the session, so this one is to make up its own.
    Taken(bool),
    /// The page may try again.
    Closing {
        refused: String,
        message: String,
    },
}

impl Notice {
    pub fn welcome(heard: Option<u64>) -> Self {
        Self::Welcome { heard, most_bytes: limits::EVENT_BYTES }
    }

    pub fn words() -> Self {
        Self::Words { lost: say!("line-lost"), check_last_step: say!("line-check-last-step") }
    }

    pub fn closing(refusal: &Refusal, language: Language) -> Self {
        Self::Closing { refused: refusal.code(), message: refusal.message().in_language(language) }
    }
}

impl Connection {
    /// Past the outbox's limit it is lost, but such a page has stopped reading.
    pub fn notify(&self, notice: Notice) {
        let _ = self.outbox.try_send(Outgoing::Notice(notice));
    }

    /// Half of the outbox is kept for notices.
    pub fn has_room_for_patch(&self) -> bool {
        self.outbox.capacity() > limits::OUTBOX / 2
    }
}
