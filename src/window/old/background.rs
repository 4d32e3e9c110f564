//! Work that must not hold up the window.

use std::time::Duration;

use iced::Task;
use iced::futures::channel::oneshot;

use crate::base::job::Job;
use crate::native::threads;

pub fn work<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    let (sender, receiver) = oneshot::channel();
    std::thread::spawn(move || sender.send(work()).ok());
    Task::future(receiver).then(|result| result.map_or_else(|_| Task::none(), Task::done))
}

pub fn after<M: Send + 'static>(delay: Duration, message: M) -> Task<M> {
    work(move || {
        std::thread::sleep(delay);
        message
    })
}

/// How often a progress bar is drawn anew.
pub const TICK: Duration = Duration::from_millis(120);

/// Keeps one chain of ticks going while there is work to watch, however often it is asked.
#[derive(Debug, Default)]
pub struct Ticker {
    is_waiting: bool,
}

impl Ticker {
    pub fn next<M: Send + 'static>(&mut self, is_busy: bool, delay: Duration, tick: M) -> Task<M> {
        if is_busy && !std::mem::replace(&mut self.is_waiting, true) { after(delay, tick) } else { Task::none() }
    }

    pub fn has_come(&mut self) {
        self.is_waiting = false;
    }
}

/// A job that is cancelled as soon as nobody waits for it.
#[derive(Debug)]
pub struct Running(pub Job);

impl Default for Running {
    fn default() -> Self {
        Self(threads::job(None))
    }
}

impl Running {
    pub fn share_done(&self) -> f32 {
        let (done, total) = self.0.progress();
        done as f32 / total.max(1) as f32
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
