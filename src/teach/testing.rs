//! What the tests of long work share.

use std::pin::pin;

use crate::base::job::{Job, finish, run_slice};

/// With no threads, the work pauses at least so often, and ends within a few slices if it is cancelled halfway.
/// `work` says whether it came to its end.
#[track_caller]
pub fn assert_stops_midway(least_pauses: usize, work: impl AsyncFn(&Job) -> bool) {
    // A solver fills its table on the first run, which then has more slices than the others.
    assert!(finish(work(&Job::default())));
    let job = Job::default();
    let mut whole = pin!(work(&job));
    let mut pauses = 0;
    while run_slice(whole.as_mut()).is_none() {
        pauses += 1;
    }
    assert!(pauses >= least_pauses, "it paused only {pauses} times");

    let job = Job::default();
    let mut stopped = pin!(work(&job));
    for _ in 0..pauses / 2 {
        assert_eq!(run_slice(stopped.as_mut()), None);
    }
    job.cancel();
    assert_eq!((0..10).find_map(|_| run_slice(stopped.as_mut())), Some(false));
}
