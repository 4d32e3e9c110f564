//! Shares work out among threads, and hands the results on in the order of the work.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// How many tasks may be done ahead of a slow one. It bounds the memory that waiting results take.
const MOST_AHEAD: usize = 1024;

/// What a host lends to a job.
pub trait Threads: Debug + Send + Sync {
    /// Calls `work` once on each thread, in the caller's language, and returns when all calls have.
    fn broadcast(&self, work: &(dyn Fn() + Sync));
}

/// What a host with no threads may lend instead: workers that share no memory with the job, and get their tasks as text.
pub trait Remote: Debug + Send + Sync {
    /// Each worker reads `description` once, before its first task, and needs about `bytes_each` of memory.
    /// The host wakes the job when there is news.
    fn crew(&self, description: String, bytes_each: u64) -> Box<dyn Crew>;
}

/// The workers for one description. The host decides when there are any, and ends them when this is dropped.
pub trait Crew: Send {
    /// Tasks with lower numbers are begun first.
    fn offer(&mut self, number: u64, task: String);

    /// Whether a worker is at this task, or will come to it. If not, the job must do it itself.
    fn will_answer(&self, number: u64) -> bool;

    /// The job has done it itself.
    fn withdraw(&mut self, number: u64);

    /// Those that have come since the last call, each with its task's number.
    fn take_answers(&mut self) -> Vec<(u64, String)>;
}

/// Each thread makes itself a worker and then takes tasks until there are none.
pub(super) fn run_in_order<T, R: Send, W: FnMut(T) -> R>(
    threads: &dyn Threads,
    tasks: impl Iterator<Item = T> + Send,
    new_worker: impl Fn() -> W + Sync,
    deliver: impl FnMut(R) -> bool + Send,
) {
    let queue = Queue { tasks, deliver, begun: 0, delivered: 0, waiting: BTreeMap::new(), is_stopped: false };
    let shared = Shared { queue: Mutex::new(queue), progress: Condvar::new() };
    threads.broadcast(&|| {
        let stop_on_panic = StopOnPanic(&shared);
        let mut work = new_worker();
        while let Some((number, task)) = shared.take() {
            shared.hand_in(number, work(task));
        }
        std::mem::forget(stop_on_panic);
    });
}

struct Queue<I, D, R> {
    tasks: I,
    deliver: D,
    begun: usize,
    delivered: usize,
    waiting: BTreeMap<usize, R>,
    is_stopped: bool,
}

struct Shared<I, D, R> {
    queue: Mutex<Queue<I, D, R>>,
    progress: Condvar,
}

impl<I, D, R> Shared<I, D, R> {
    fn lock(&self) -> MutexGuard<'_, Queue<I, D, R>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<I: Iterator, D: FnMut(R) -> bool, R> Shared<I, D, R> {
    fn take(&self) -> Option<(usize, I::Item)> {
        let is_far_ahead =
            |queue: &mut Queue<I, D, R>| !queue.is_stopped && queue.begun - queue.delivered >= MOST_AHEAD;
        let mut queue = self.progress.wait_while(self.lock(), is_far_ahead).unwrap_or_else(PoisonError::into_inner);
        let task = if queue.is_stopped { None } else { queue.tasks.next() }?;
        queue.begun += 1;
        Some((queue.begun - 1, task))
    }

    fn hand_in(&self, number: usize, result: R) {
        let queue = &mut *self.lock();
        let may_be_waiting = queue.begun - queue.delivered >= MOST_AHEAD;
        queue.waiting.insert(number, result);
        while !queue.is_stopped
            && let Some(next) = queue.waiting.remove(&queue.delivered)
        {
            queue.is_stopped = !(queue.deliver)(next);
            queue.delivered += 1;
        }
        if may_be_waiting {
            self.progress.notify_all();
        }
    }
}

/// Only a panic drops it. Without it, the other threads would wait for ever for that thread's result.
struct StopOnPanic<'a, I, D, R>(&'a Shared<I, D, R>);

impl<I, D, R> Drop for StopOnPanic<'_, I, D, R> {
    fn drop(&mut self) {
        self.0.lock().is_stopped = true;
        self.0.progress.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_arrive_in_order_however_slow_the_first() {
        let work = |task: usize| {
            if task == 0 {
                std::thread::sleep(std::time::Duration::from_millis(30));
            }
            task
        };
        let mut seen = Vec::new();
        let keep = |result| {
            seen.push(result);
            result < 4000
        };
        run_in_order(&*crate::native::threads::pool(Some(4)), 0.., || work, keep);
        assert_eq!(seen, (0..=4000).collect::<Vec<_>>());
    }
}
