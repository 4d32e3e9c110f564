//! Who may compute, and when. A team does one thing at a time, and long work has a queue of its own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use tokio::sync::Semaphore;

use super::class::User;
use super::limits::{RateLimiter, THINKING_SECONDS, locked};
use super::refusal::Refusal;
use crate::base::text::Language;

#[derive(Clone, Copy)]
pub enum Queue {
    /// For work that is known to take milliseconds.
    Quick,
    Slow,
    /// Checking hand-ins, so that no amount of play holds one up.
    HandIn,
}

pub struct Scheduler {
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
    hand_in: Arc<Semaphore>,
    turns: Mutex<HashMap<User, Arc<tokio::sync::Mutex<()>>>>,
    seconds: Arc<RateLimiter<User>>,
}

impl Scheduler {
    pub fn new(cores: usize) -> Self {
        Self {
            quick: Arc::new(Semaphore::new(cores)),
            slow: Arc::new(Semaphore::new((cores / 2).max(1))),
            hand_in: Arc::new(Semaphore::new(2)),
            turns: Mutex::default(),
            seconds: Arc::new(RateLimiter::new(THINKING_SECONDS)),
        }
    }

    /// The queues are fair, so nobody waits behind more than one piece of any team's work.
    pub async fn run<T: Send + 'static>(
        &self,
        queue: Queue,
        user: User,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = locked(&self.turns).entry(user).or_default().clone().lock_owned();
        let turn = turn.await;
        let counts_as_thinking = !matches!(queue, Queue::HandIn);
        if counts_as_thinking {
            self.seconds.spend(user, 0.0).map_err(|seconds| Refusal::TooMuchThinking { seconds })?;
        }
        let places = match queue {
            Queue::Quick => &self.quick,
            Queue::Slow => &self.slow,
            Queue::HandIn => &self.hand_in,
        };
        let place = places.clone().acquire_owned().await;
        let seconds = self.seconds.clone();
        blocking(move || {
            // Both last as long as the work, even if the asker has left.
            let _held = (turn, place);
            let start = Instant::now();
            let done = work();
            if counts_as_thinking {
                // The work is done, so only the next request can be refused.
                let _ = seconds.spend(user, start.elapsed().as_secs_f64());
            }
            done
        })
        .await
    }
}

/// Runs `work` on a thread that may block, in the caller's language.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    let language = Language::current();
    let work = move || {
        language.make_current();
        work()
    };
    tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::ServerLostWork)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_team_that_never_finishes_holds_up_only_itself() {
        let scheduler = Arc::new(Scheduler::new(1));
        let (release, held) = mpsc::channel::<()>();
        let (begin, begun) = tokio::sync::oneshot::channel();
        let run = |queue, work: Box<dyn FnOnce() -> bool + Send>| {
            let scheduler = scheduler.clone();
            tokio::spawn(async move { scheduler.run(queue, User::Team(1), work).await })
        };
        let stuck = run(Queue::Slow, Box::new(move || begin.send(()).is_ok() && held.recv().is_ok()));
        begun.await.unwrap();
        let behind = run(Queue::Quick, Box::new(|| true));
        for queue in [Queue::Quick, Queue::HandIn] {
            assert_eq!(scheduler.run(queue, User::Team(2), || 7).await, Ok(7));
        }
        assert!(!behind.is_finished());
        release.send(()).unwrap();
        assert_eq!([stuck.await.unwrap(), behind.await.unwrap()], [Ok(true), Ok(true)]);
    }

    #[tokio::test]
    async fn used_up_thinking_time_stops_play_but_not_hand_ins() {
        let scheduler = Scheduler::new(1);
        scheduler.seconds.spend(User::Team(1), 1000.0).unwrap();
        assert!(matches!(
            scheduler.run(Queue::Quick, User::Team(1), || ()).await,
            Err(Refusal::TooMuchThinking { .. })
        ));
        assert_eq!(
            [
                scheduler.run(Queue::HandIn, User::Team(1), || ()).await,
                scheduler.run(Queue::Quick, User::Team(2), || ()).await
            ],
            [Ok(()), Ok(())]
        );
    }
}
