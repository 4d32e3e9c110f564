//! Lets the uploads of editors be checked a few at a time, and one at a time for each team.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

use super::blocking::blocking;
use super::class::TeamId;
use super::limits::locked;
use super::refusal::Refusal;

const AT_ONCE: usize = 2;

pub struct HandInQueue {
    places: Arc<Semaphore>,
    turns: Mutex<HashMap<TeamId, Arc<tokio::sync::Mutex<()>>>>,
}

impl HandInQueue {
    pub fn new() -> Self {
        Self { places: Arc::new(Semaphore::new(AT_ONCE)), turns: Mutex::default() }
    }

    /// It is fair, so nobody waits behind more than one piece of any team's work.
    pub async fn run<T: Send + 'static>(
        &self,
        team: TeamId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = locked(&self.turns).entry(team).or_default().clone().lock_owned();
        let turn = turn.await;
        let place = self.places.clone().acquire_owned().await;
        blocking(move || {
            // Both last as long as the work, even if the asker has left.
            let _held = (turn, place);
            work()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_team_that_never_finishes_holds_up_only_itself() {
        let queue = Arc::new(HandInQueue::new());
        let (release, held) = mpsc::channel::<()>();
        let (begin, begun) = tokio::sync::oneshot::channel();
        let run = |work: Box<dyn FnOnce() -> bool + Send>| {
            let queue = queue.clone();
            tokio::spawn(async move { queue.run(1, work).await })
        };
        let stuck = run(Box::new(move || begin.send(()).is_ok() && held.recv().is_ok()));
        begun.await.unwrap();
        let behind = run(Box::new(|| true));
        assert_eq!(queue.run(2, || 7).await, Ok(7));
        assert!(!behind.is_finished());
        release.send(()).unwrap();
        assert_eq!([stuck.await.unwrap(), behind.await.unwrap()], [Ok(true), Ok(true)]);
    }
}
