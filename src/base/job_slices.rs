//! Tasks that are shared among threads where there are any, and that pause within themselves where there are none.

use std::pin::pin;

use super::job::{Job, finish, run_slice};

impl Job {
    pub fn has_threads(&self) -> bool {
        // OLD: use `self.threads.is_some()`, in job.rs. Only with no threads does a task end in a pause.
        run_slice(pin!(self.run_in_order([()].into_iter(), || |()| (), |()| true))).is_some()
    }

    /// Like [`Job::run_in_order`], for tasks that may be longer than a slice.
    pub async fn run_sliced_in_order<T, R: Send, W: AsyncFnMut(T) -> R>(
        &self,
        tasks: impl Iterator<Item = T> + Send,
        new_worker: impl Fn() -> W + Sync,
        mut deliver: impl FnMut(R) -> bool + Send,
    ) {
        if self.has_threads() {
            let new_blocking_worker = || {
                let mut worker = new_worker();
                move |task| finish(worker(task))
            };
            return self.run_in_order(tasks, new_blocking_worker, deliver).await;
        }
        let mut worker = new_worker();
        for task in tasks {
            if !deliver(worker(task).await) {
                return;
            }
            self.pause().await;
        }
    }
}
