//! Finds the thread that runs an owner's sessions, and stops them all with the server.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::protocol::{Call, Connection, Owner};
use super::worker::{Shared, Worker};
use crate::native::threads;
use crate::server::limits::{self, RateLimiter, locked};
use crate::server::refusal::Refusal;
use crate::server::screens::Visitor;
use crate::server::state::ServerState;

/// A rush of changes reaches each page as one.
const BETWEEN_CHANGES: Duration = Duration::from_millis(250);
/// Long enough for an edit that is being saved.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

pub struct Sessions {
    shared: Arc<Shared>,
    workers: Mutex<HashMap<Owner, (Inbox, JoinHandle<()>)>>,
    connections: RateLimiter<Owner>,
    events: RateLimiter<Owner>,
}

/// The way to one owner's thread.
#[derive(Clone)]
pub struct Inbox {
    pub calls: Sender<Call>,
    pub owner: Owner,
    places: Arc<Semaphore>,
}

impl Sessions {
    pub fn new(state: Arc<ServerState>) -> Self {
        Self {
            shared: Arc::new(Shared::new(state)),
            workers: Mutex::default(),
            connections: RateLimiter::new(limits::PAGE_CONNECTIONS),
            events: RateLimiter::new(limits::EVENTS),
        }
    }

    pub fn connect(&self, owner: Owner, visitor: Visitor, connection: Connection) -> Result<Inbox, Refusal> {
        self.connections.spend(owner, 1.0).map_err(|seconds| Refusal::TooManyRequests { seconds })?;
        let mut workers = locked(&self.workers);
        workers.retain(|_, (_, thread)| !thread.is_finished());
        let mut call = Call::Connect(Box::new(visitor), connection);
        if let Some((inbox, _)) = workers.get(&owner) {
            match inbox.calls.send(call) {
                Ok(()) => return Ok(inbox.clone()),
                Err(unsent) => call = unsent.0,
            }
        }
        let (calls, receiver) = mpsc::channel();
        let _ = calls.send(call);
        let inbox = Inbox { calls: calls.clone(), owner, places: Arc::new(Semaphore::new(limits::QUEUED_EVENTS)) };
        let shared = self.shared.clone();
        let run = move || Worker::new(shared, owner, calls).run(&receiver);
        let thread = threads::builder().name("sessions".to_owned()).spawn(run).map_err(|_| Refusal::ServerLostWork)?;
        workers.insert(owner, (inbox.clone(), thread));
        Ok(inbox)
    }

    /// A place in the owner's queue, for a message of so many bytes.
    pub fn admit(&self, inbox: &Inbox, bytes: usize) -> Result<OwnedSemaphorePermit, Refusal> {
        let weight = 1 + bytes / limits::QUEUED_EVENT_BYTES;
        self.events.spend(inbox.owner, weight as f64).map_err(|seconds| Refusal::TooManyRequests { seconds })?;
        inbox.places.clone().try_acquire_many_owned(weight as u32).map_err(|_| Refusal::TooManyRequests { seconds: 1 })
    }

    /// Runs for as long as the server does.
    pub async fn pass_on_changes(self: Arc<Self>) {
        let mut changes = self.shared.state.snapshots.subscribe();
        while changes.changed().await.is_ok() {
            self.tell_all(|| Call::ClassChanged);
            tokio::time::sleep(BETWEEN_CHANGES).await;
        }
    }

    fn tell_all(&self, call: fn() -> Call) {
        for (inbox, _) in locked(&self.workers).values() {
            let _ = inbox.calls.send(call());
        }
    }
}

impl Drop for Sessions {
    fn drop(&mut self) {
        self.tell_all(|| Call::Stop);
        let start = Instant::now();
        for (_, thread) in locked(&self.workers).values() {
            while !thread.is_finished() && start.elapsed() < TIME_TO_STOP {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }
}
