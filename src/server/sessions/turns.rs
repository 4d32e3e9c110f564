//! Lets the jobs' threads take turns at the cores, in the order that the fair queue gives.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread::{self, Thread};
use std::time::Instant;

use super::fair_queue::{FairQueue, OVERRUN, Ticket};
use crate::server::limits::locked;

pub struct Turns(Mutex<Line>);

struct Line {
    queue: FairQueue,
    /// By their jobs' numbers.
    threads: HashMap<u64, Thread>,
}

/// A job's place in the line, or at a core. It is given up when dropped, also by a panic.
pub struct Place<'a> {
    turns: &'a Turns,
    job: u64,
}

impl Turns {
    pub fn new(cores: usize) -> Self {
        Self(Mutex::new(Line { queue: FairQueue::new(cores), threads: HashMap::new() }))
    }

    /// For the thread that calls this.
    pub fn place_for(&self, job: u64) -> Place<'_> {
        locked(&self.0).threads.insert(job, thread::current());
        Place { turns: self, job }
    }
}

impl Line {
    fn wake_next(&mut self) {
        while let Some(job) = self.queue.begin_next(Instant::now()) {
            if let Some(thread) = self.threads.get(&job) {
                thread.unpark();
            }
        }
    }
}

impl Place<'_> {
    /// Ends any turn, and waits for the next. False if the job is no longer wanted.
    pub fn next_turn(&self, ticket: Ticket, is_wanted: impl Fn() -> bool) -> bool {
        let mut line = locked(&self.turns.0);
        line.queue.leave(self.job, Instant::now());
        line.queue.wait(ticket);
        while is_wanted() {
            line.wake_next();
            if line.queue.is_running(self.job) {
                return true;
            }
            drop(line);
            // Nobody says when a slice has overrun.
            thread::park_timeout(OVERRUN);
            line = locked(&self.turns.0);
        }
        false
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut line = locked(&self.turns.0);
        line.threads.remove(&self.job);
        line.queue.leave(self.job, Instant::now());
        line.wake_next();
    }
}
