//! Long work, which can be watched, cancelled, and stopped after any slice.
//!
//! Such work is an `async fn` that takes a [`Job`] and awaits [`Job::pause`] at the end of each slice. It awaits nothing
//! else, so it needs no runtime: a thread calls [`finish`], and a host with no threads calls [`run_slice`] in turns.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

use super::number;
use super::parallel::{self, Remote, Threads};
use super::text::{Text, text};

/// Clones refer to the same job.
#[derive(Clone, Debug, Default)]
pub struct Job {
    shared: Arc<Shared>,
    /// Only a host has any to lend.
    threads: Option<Arc<dyn Threads>>,
    remote: Option<Arc<dyn Remote>>,
}

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU64,
    total: AtomicU64,
    searched: AtomicU64,
    cancelled: AtomicBool,
    asleep: AtomicBool,
}

/// Runs work until its next pause. Gives its result once it has ended.
pub fn run_slice<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs work to its end. It is for hosts and tests: other long work awaits it instead.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = run_slice(work.as_mut()) {
            return result;
        }
    }
}

impl Job {
    /// The same job, with threads for [`Job::run_in_order`], or with none.
    pub fn with_threads(&self, threads: Option<Arc<dyn Threads>>) -> Self {
        Self { threads, ..self.clone() }
    }

    pub fn has_threads(&self) -> bool {
        self.threads.is_some()
    }

    pub fn remote(&self) -> Option<&dyn Remote> {
        self.remote.as_deref()
    }

    /// Ends a slice, and needs no other until a remote worker has news or the job is cancelled.
    pub async fn sleep(&self) {
        self.shared.asleep.store(true, Relaxed);
        self.pause().await;
    }

    /// Ends a slice, which should take some tens of milliseconds at most.
    pub async fn pause(&self) {
        let mut has_paused = false;
        std::future::poll_fn(
            |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
    }

    /// Does each task with a worker that `new_worker` makes, and delivers the results in the order of the tasks. Once
    /// `deliver` returns false, nothing more is begun or delivered. With no threads, a slice ends after each task.
    pub async fn run_in_order<T, R: Send, W: AsyncFnMut(T) -> R>(
        &self,
        tasks: impl Iterator<Item = T> + Send,
        new_worker: impl Fn() -> W + Sync,
        mut deliver: impl FnMut(R) -> bool + Send,
    ) {
        if let Some(threads) = &self.threads {
            let new_blocking_worker = || {
                let mut worker = new_worker();
                move |task| finish(worker(task))
            };
            return parallel::run_in_order(&**threads, tasks, new_blocking_worker, deliver);
        }
        let mut worker = new_worker();
        for task in tasks {
            if !deliver(worker(task).await) {
                return;
            }
            self.pause().await;
        }
    }

    /// Adds to the work that is expected. A knockout learns of some only as it goes.
    pub fn announce(&self, units: u64) {
        self.shared.total.fetch_add(units, Relaxed);
    }

    pub fn advance(&self, units: u64) {
        self.shared.done.fetch_add(units, Relaxed);
    }

    /// Units done, and units expected.
    pub fn progress(&self) -> (u64, u64) {
        (self.shared.done.load(Relaxed), self.shared.total.load(Relaxed))
    }

    /// Counts positions in a search whose length nobody can tell.
    pub fn think(&self, positions: u64) {
        self.shared.searched.fetch_add(positions, Relaxed);
    }

    pub fn searched(&self) -> u64 {
        self.shared.searched.load(Relaxed)
    }

    pub fn search_in_words(&self) -> Text {
        text!("searching", millions = number::show((self.searched() / 100_000) as f64 / 10.0))
    }

    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
    }
}

/// For a host that lends remote workers.
#[cfg(any(test, target_family = "wasm"))]
impl Job {
    pub fn with_remote(&self, remote: Arc<dyn Remote>) -> Self {
        Self { remote: Some(remote), ..self.clone() }
    }

    pub fn is_asleep(&self) -> bool {
        self.shared.asleep.load(Relaxed) && !self.is_cancelled()
    }

    pub fn wake(&self) {
        self.shared.asleep.store(false, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn squares(job: &Job) -> Vec<u32> {
        let mut squares = Vec::new();
        let keep = |square| {
            squares.push(square);
            job.advance(1);
            square < 16
        };
        job.run_in_order(0.., || async |number: u32| number * number, keep).await;
        squares
    }

    #[test]
    fn with_no_threads_work_stops_after_each_task_and_gives_the_same() {
        let job = Job::default();
        let mut work = pin!(squares(&job));
        for done in 1..=4 {
            assert_eq!((run_slice(work.as_mut()), job.progress().0), (None, done));
        }
        assert_eq!(run_slice(work), Some(vec![0, 1, 4, 9, 16]));
        assert_eq!(finish(squares(&crate::native::threads::job(Some(3)))), [0, 1, 4, 9, 16]);
    }
}
