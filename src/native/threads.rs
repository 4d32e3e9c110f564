//! The computer's threads, lent to jobs.

use std::sync::{Arc, OnceLock};

use crate::base::job::Job;
use crate::base::parallel::Threads;
use crate::base::text::Language;

const MOST_THREADS: usize = 256;

/// A new job with so many threads. `None` is one for each core.
pub fn job(count: Option<usize>) -> Job {
    Job::default().with_threads(Some(pool(count)))
}

pub fn pool(count: Option<usize>) -> Arc<dyn Threads> {
    Arc::new(Pool { count: count.unwrap_or(0).min(MOST_THREADS), started: OnceLock::new() })
}

#[derive(Debug)]
struct Pool {
    /// 0 is one for each core.
    count: usize,
    /// Most jobs never ask for their threads. It holds `None` if the system has none to spare.
    started: OnceLock<Option<rayon::ThreadPool>>,
}

impl Threads for Pool {
    fn broadcast(&self, work: &(dyn Fn() + Sync)) {
        let language = Language::current();
        match self.started.get_or_init(|| rayon::ThreadPoolBuilder::new().num_threads(self.count).build().ok()) {
            Some(pool) => {
                pool.broadcast(|_| {
                    language.make_current();
                    work();
                });
            }
            None => work(),
        }
    }
}
