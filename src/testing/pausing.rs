//! Holds long work to what a host with no threads needs of it.

use std::fmt::Debug;
use std::pin::pin;

use crate::base::job::{Job, finish, run_slice};
use crate::native::threads;

/// A cancelled job may still pause a few times on its way out.
const MOST_SLICES_AFTER_CANCEL: usize = 8;

/// With no threads, the work must pause `least_pauses` times or more, give what it gives with threads, and soon give
/// `None` if it is cancelled halfway.
pub fn check_pausing<T: Debug>(least_pauses: usize, work: impl AsyncFn(&Job) -> Option<T>) {
    let (in_slices, pauses) = count_pauses(work(&Job::default()));
    assert!(in_slices.is_some() && pauses >= least_pauses, "{pauses} pauses gave {in_slices:?}");

    let with_threads = finish(work(&threads::job(Some(3))));
    assert_eq!(format!("{in_slices:?}"), format!("{with_threads:?}"));

    let job = Job::default();
    let mut stopped = pin!(work(&job));
    // Not half of `pauses`, since a solver remembers what it has found.
    for _ in 0..least_pauses.div_ceil(2) {
        assert!(run_slice(stopped.as_mut()).is_none());
    }
    job.cancel();
    let (result, pauses) = count_pauses(stopped);
    assert!(result.is_none() && pauses <= MOST_SLICES_AFTER_CANCEL, "{pauses} more pauses gave {result:?}");
}

fn count_pauses<T>(work: impl Future<Output = T>) -> (T, usize) {
    let mut work = pin!(work);
    let mut pauses = 0;
    loop {
        match run_slice(work.as_mut()) {
            Some(result) => return (result, pauses),
            None => pauses += 1,
        }
    }
}
