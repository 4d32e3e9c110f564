//! Progress and cancel, shared between long work and whoever watches it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::number;
use super::text::{Text, text};

/// Clones refer to the same job.
#[derive(Clone, Debug, Default)]
pub struct Job(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU64,
    total: AtomicU64,
    searched: AtomicU64,
    cancelled: AtomicBool,
}

impl Job {
    /// Adds to the work that is expected. A knockout learns of some only as it goes.
    pub fn announce(&self, units: u64) {
        self.0.total.fetch_add(units, Relaxed);
    }

    pub fn advance(&self, units: u64) {
        self.0.done.fetch_add(units, Relaxed);
    }

    /// Units done, and units expected.
    pub fn progress(&self) -> (u64, u64) {
        (self.0.done.load(Relaxed), self.0.total.load(Relaxed))
    }

    /// Counts positions in a search whose length nobody can tell.
    pub fn think(&self, positions: u64) {
        self.0.searched.fetch_add(positions, Relaxed);
    }

    pub fn searched(&self) -> u64 {
        self.0.searched.load(Relaxed)
    }

    pub fn search_in_words(&self) -> Text {
        text!("searching", millions = number::show((self.searched() / 100_000) as f64 / 10.0))
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}
