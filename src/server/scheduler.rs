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
    places: [Arc<Semaphore>; 3],
    turns: Mutex<HashMap<User, Arc<tokio::sync::Mutex<()>>>>,
    seconds: Arc<RateLimiter<User>>,
}

impl Scheduler {
    pub fn new(cores: usize) -> Self {
        let places = [cores, (cores / 2).max(1), 2].map(|places| Arc::new(Semaphore::new(places)));
        Self { places, turns: Mutex::default(), seconds: Arc::new(RateLimiter::new(THINKING_SECONDS)) }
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
        let seconds = Some(self.seconds.clone()).filter(|_| !matches!(queue, Queue::HandIn));
        if let Some(Err(wait)) = seconds.as_ref().map(|seconds| seconds.spend(user, 0.0)) {
            return Err(Refusal::TooMuchThinking { seconds: wait });
        }
        let place = self.places[queue as usize].clone().acquire_owned().await;
        blocking(move || {
            // Both last as long as the work, even if the asker has left.
            let (_held, start) = ((turn, place), Instant::now());
            let done = work();
            if let Some(seconds) = seconds {
                // The work is done, so only the next request can be refused.
                let _ = seconds.spend(user, start.elapsed().as_secs_f64());
            }
            done
        })
        .await
    }
}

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
        let (scheduler, (release, held), (begin, begun)) =
            (Arc::new(Scheduler::new(1)), mpsc::channel::<()>(), tokio::sync::oneshot::channel());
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
