//! Lets a test drive sessions without their sockets, and with no time passing.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use crate::base::job::Job;
use crate::base::text::Language;
use crate::server::class::User;
use crate::server::limits;
use crate::server::screens::{Arrival, Message, Role, Visitor};
use crate::server::sessions::protocol::{Call, Connection, Notice, Outgoing, Owner, SessionId};
use crate::server::sessions::worker::{Shared, Worker};
use crate::server::testing::{HERE, join, state_in};
use crate::studio::editor::Command;
use crate::studio::host::{Preferences, UploadPiece};
use crate::studio::reply::{Effect, Reply};
use crate::studio::shortcut::Shortcut;
use crate::testing::DiskFolder;
use crate::web::Event;

pub const TEAM: Owner = Owner::User(User::Team(1));
pub const GUESTS: Owner = Owner::Guests(HERE);

/// One owner's worker, which the test drives in place of a thread.
pub struct Rig {
    pub worker: Worker,
    pub shared: Arc<Shared>,
    pub calls: Receiver<Call>,
    pub key: String,
    connections: u64,
    _folder: DiskFolder,
}

pub struct Page {
    pub id: SessionId,
    number: u64,
    pub outgoing: tokio::sync::mpsc::Receiver<Outgoing>,
}

impl Rig {
    pub fn new(owner: Owner) -> Self {
        let folder = DiskFolder::new();
        let state = state_in(&folder);
        let key = if owner == TEAM { join(&state, "Ants").key } else { String::new() };
        let shared = Arc::new(Shared::new(state));
        let (sender, calls) = mpsc::channel();
        Self { worker: Worker::new(shared.clone(), owner, sender), shared, calls, key, connections: 0, _folder: folder }
    }

    pub fn newcomer(&mut self, session: &str) -> (Visitor, Connection, Page) {
        let visitor = Visitor {
            role: Role::Team,
            key: self.key.clone(),
            session: session.to_owned(),
            language: Language::English,
            preferences: Preferences::default(),
            address: HERE,
            is_this_computer: true,
            arrival: Arrival::default(),
        };
        self.connections += 1;
        let (outbox, outgoing) = tokio::sync::mpsc::channel(limits::OUTBOX);
        let page = Page { id: SessionId::of(&visitor), number: self.connections, outgoing };
        (visitor, Connection { number: page.number, page: "page".to_owned(), yields: false, outbox }, page)
    }

    pub fn open(&mut self, session: &str) -> Page {
        let (visitor, connection, page) = self.newcomer(session);
        self.call(Call::Connect(Box::new(visitor), connection));
        page
    }

    pub fn call(&mut self, call: Call) {
        self.worker.answer(call);
        self.worker.catch_up(Instant::now());
    }

    pub fn send(&mut self, page: &Page) {
        let place = Arc::new(Semaphore::new(1)).try_acquire_owned().unwrap();
        self.call(Call::Event(page.id.clone(), page.number, Ok(Event::Dismiss), place));
    }

    /// As a file that is dropped on the page.
    pub fn upload(&mut self, page: &Page, content: &str) {
        let piece = UploadPiece {
            path: "idea.yaml".to_owned(),
            file_size: content.len() as u64,
            bytes: content.into(),
            ..UploadPiece::default()
        };
        self.update(page, Message::Upload(piece));
    }

    pub fn press_key(&mut self, page: &Page, command: Command) {
        self.update(page, Message::Key(Shortcut::Edit(command)));
    }

    fn update(&mut self, page: &Page, message: Message) {
        self.worker.with_session(&page.id, |session| session.update(message));
        self.worker.catch_up(Instant::now());
    }

    pub fn close(&mut self, page: &Page) {
        self.call(Call::Disconnect(page.id.clone(), page.number));
    }

    pub fn carry_out(&mut self, page: &Page, effects: Vec<Effect<Message>>) {
        self.worker.with_session(&page.id, |session| session.carry_out(effects));
    }

    pub fn wait_for_job(&mut self) {
        let call = self.calls.recv_timeout(Duration::from_secs(60)).unwrap();
        self.call(call);
    }
}

impl Page {
    /// The notices that have come, and the number of events that each patch answers.
    pub fn read(&mut self) -> (Vec<Notice>, Vec<u64>) {
        let (mut notices, mut patches) = (Vec::new(), Vec::new());
        while let Ok(message) = self.outgoing.try_recv() {
            match message {
                Outgoing::Notice(notice) => notices.push(notice),
                Outgoing::Patch(patch) => patches.push(patch.heard),
            }
        }
        (notices, patches)
    }

    pub fn refusal(&mut self) -> Option<String> {
        match self.read().0.pop() {
            Some(Notice::Closing { refused, .. }) => Some(refused),
            _ => None,
        }
    }

    pub fn has_restarted(&mut self) -> bool {
        self.read().0.contains(&Notice::Restarted(true))
    }
}

/// It does not even look whether it is cancelled.
pub fn endless() -> Vec<Effect<Message>> {
    let work = |job: Job| async move {
        loop {
            job.pause().await;
        }
    };
    Reply::work(&Job::default(), work).effects
}
