//! Watching long work from a screen.

use std::time::Duration;

use super::reply::Reply;
use crate::base::job::Job;

/// How often a progress bar is drawn anew.
pub const TICK: Duration = Duration::from_millis(120);

/// A job that is cancelled as soon as nobody waits for it.
#[derive(Debug, Default)]
pub struct Running {
    pub job: Job,
}

impl Running {
    pub fn share_done(&self) -> f32 {
        let (done, total) = self.job.progress();
        done as f32 / total.max(1) as f32
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

/// Keeps one chain of ticks going while there is work to watch, however often it is asked.
#[derive(Debug, Default)]
pub struct Ticker {
    is_waiting: bool,
}

impl Ticker {
    pub fn next<M: 'static>(&mut self, is_busy: bool, delay: Duration, tick: M) -> Reply<M> {
        if !is_busy || self.is_waiting {
            return Reply::none();
        }
        self.is_waiting = true;
        Reply::after(delay, tick)
    }

    pub fn has_come(&mut self) {
        self.is_waiting = false;
    }
}
