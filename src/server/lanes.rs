//! Who may compute, and when. A team does one thing at a time, and long work has a lane of its own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use tokio::sync::Semaphore;

use super::class::Who;
use super::limits::{Allowance, THINKING_SECONDS, locked};
use super::refusal::{Answer, Ground};
use crate::base::text::{Language, text};

#[derive(Clone, Copy)]
pub enum Lane {
    /// For work that is known to take milliseconds.
    Quick,
    Slow,
    /// Checking hand-ins, so that no amount of play holds one up.
    Workspace,
}

pub struct Lanes {
    places: [Arc<Semaphore>; 3],
    turns: Mutex<HashMap<Who, Arc<tokio::sync::Mutex<()>>>>,
    seconds: Arc<Allowance<Who>>,
}

impl Lanes {
    pub fn new(cores: usize) -> Self {
        let places = [cores, (cores / 2).max(1), 2].map(|places| Arc::new(Semaphore::new(places)));
        Self { places, turns: Mutex::default(), seconds: Arc::new(Allowance::new(THINKING_SECONDS)) }
    }

    /// The queues are fair, so nobody waits behind more than one piece of any team's work.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        who: Who,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Answer<T> {
        let turn = locked(&self.turns).entry(who).or_default().clone().lock_owned();
        let turn = turn.await;
        let seconds = Some(self.seconds.clone()).filter(|_| !matches!(lane, Lane::Workspace));
        if let Some(Err(wait)) = seconds.as_ref().map(|seconds| seconds.spend(who, 0.0)) {
            return Err(Ground::TooOften.because(text!("too-much-thinking", seconds = wait)));
        }
        let place = self.places[lane as usize].clone().acquire_owned().await;
        blocking(move || {
            // Both last as long as the work, even if the asker has left.
            let (_held, start) = ((turn, place), Instant::now());
            let done = work();
            if let Some(seconds) = seconds {
                // The work is done, so only the next request can be refused.
                let _ = seconds.spend(who, start.elapsed().as_secs_f64());
            }
            done
        })
        .await
    }
}

pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
    let language = Language::current();
    let work = move || {
        language.make_current();
        work()
    };
    tokio::task::spawn_blocking(work).await.map_err(|_| Ground::Failed.because(text!("server-lost-work")))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_team_that_never_finishes_holds_up_only_itself() {
        let (lanes, (release, held), (begin, begun)) =
            (Arc::new(Lanes::new(1)), mpsc::channel::<()>(), tokio::sync::oneshot::channel());
        let run = |lane, work: Box<dyn FnOnce() -> bool + Send>| {
            let lanes = lanes.clone();
            tokio::spawn(async move { lanes.run(lane, Who::Team(1), work).await })
        };
        let stuck = run(Lane::Slow, Box::new(move || begin.send(()).is_ok() && held.recv().is_ok()));
        begun.await.unwrap();
        let behind = run(Lane::Quick, Box::new(|| true));
        for lane in [Lane::Quick, Lane::Workspace] {
            assert_eq!(lanes.run(lane, Who::Team(2), || 7).await, Ok(7));
        }
        assert!(!behind.is_finished());
        release.send(()).unwrap();
        assert_eq!([stuck.await.unwrap(), behind.await.unwrap()], [Ok(true), Ok(true)]);
    }

    #[tokio::test]
    async fn used_up_thinking_time_stops_play_but_not_hand_ins() {
        let lanes = Lanes::new(1);
        lanes.seconds.spend(Who::Team(1), 1000.0).unwrap();
        assert_eq!(lanes.run(Lane::Quick, Who::Team(1), || ()).await.unwrap_err().message.key(), "too-much-thinking");
        assert_eq!(
            [lanes.run(Lane::Workspace, Who::Team(1), || ()).await, lanes.run(Lane::Quick, Who::Team(2), || ()).await],
            [Ok(()), Ok(())]
        );
    }
}
