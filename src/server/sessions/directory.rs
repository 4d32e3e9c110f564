//! Finds the thread that runs a user's sessions.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::worker::{self, Call};
use crate::server::class::User;
use crate::server::limits::locked;
use crate::server::state::ServerState;

pub struct Sessions {
    state: Arc<ServerState>,
    /// `None` stands for all who have not joined.
    workers: Mutex<HashMap<Option<User>, Sender<Call>>>,
}

impl Sessions {
    pub fn new(state: Arc<ServerState>) -> Self {
        Self { state, workers: Mutex::default() }
    }

    pub fn worker_of(&self, user: Option<User>) -> io::Result<Sender<Call>> {
        let mut workers = locked(&self.workers);
        if let Some(worker) = workers.get(&user) {
            return Ok(worker.clone());
        }
        let worker = worker::start(self.state.clone(), user)?;
        workers.insert(user, worker.clone());
        Ok(worker)
    }
}

impl Drop for Sessions {
    fn drop(&mut self) {
        for worker in locked(&self.workers).values() {
            let _ = worker.send(Call::Stop);
        }
    }
}
