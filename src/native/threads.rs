//! The computer's threads, lent to jobs.

use std::sync::{Arc, OnceLock};
use std::thread;

use crate::base::job::Job;
use crate::base::parallel::Threads;
use crate::base::text::Language;

const MOST_THREADS: usize = 256;

/// For each thread that may run a script. The deepest one needs more than Rust's usual 2 MB.
/// `build.rs` gives the main thread as much on Windows.
pub const STACK_BYTES: usize = 8 << 20;

/// A thread with enough stack for any script.
pub fn builder() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// Does the work on such a thread, for a caller whose own stack is not known. With none to spare, it does it here.
pub fn with_enough_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| match builder().spawn_scoped(scope, &work) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => work(),
    })
}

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
        let start = || rayon::ThreadPoolBuilder::new().num_threads(self.count).stack_size(STACK_BYTES).build().ok();
        match self.started.get_or_init(start) {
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
