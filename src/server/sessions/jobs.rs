//! One session's long work. Each job has a thread of its own, since work that has begun cannot move to another.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::fair_queue::Ticket;
use super::protocol::{Call, JobEnd, Owner, ReturnAddress};
use super::turns::Turns;
use crate::base::job::{self, Job};
use crate::native::threads;
use crate::server::limits;
use crate::server::screens::Message;
use crate::studio::reply::Work;

/// Short slices are run in a row for so long.
const TURN: Duration = Duration::from_millis(8);
/// Short jobs hold one another up all the time, and nobody needs to hear of that.
const LONG_WAIT: Duration = Duration::from_secs(5);

/// They all stop when this is dropped.
pub struct Jobs {
    turns: Arc<Turns>,
    owner: Owner,
    reply_to: ReturnAddress,
    /// One for each job that the owner's sessions may run at once.
    places: Arc<Semaphore>,
    /// By their numbers.
    running: HashMap<u64, (Job, Option<OwnedSemaphorePermit>)>,
    waiting: VecDeque<Work<Message>>,
    wait: Wait,
    /// The threads watch it.
    alive: Arc<()>,
}

/// For a place that the owner's other sessions have.
#[derive(Clone, Copy)]
enum Wait {
    None,
    Since(Instant),
    Told,
}

/// Too many wait, or the system has no thread to spare.
pub struct Overloaded;

impl Jobs {
    pub fn new(turns: Arc<Turns>, places: Arc<Semaphore>, owner: Owner, reply_to: ReturnAddress) -> Self {
        Self {
            turns,
            owner,
            reply_to,
            places,
            running: HashMap::new(),
            waiting: VecDeque::new(),
            wait: Wait::None,
            alive: Arc::default(),
        }
    }

    pub fn count_running(&self) -> usize {
        self.running.len()
    }

    /// When the page is to be told that its job waits for the other sessions' jobs.
    pub fn time_to_tell(&self) -> Option<Instant> {
        if let Wait::Since(start) = self.wait { Some(start + LONG_WAIT) } else { None }
    }

    pub fn count_as_told(&mut self) {
        self.wait = Wait::Told;
    }

    pub fn add(&mut self, work: Work<Message>) -> Result<(), Overloaded> {
        if self.waiting.len() >= limits::WAITING_JOBS {
            return Err(Overloaded);
        }
        self.waiting.push_back(work);
        self.begin_waiting()
    }

    /// False if it is no job of these, as when the session has started again since.
    pub fn forget(&mut self, number: u64) -> bool {
        self.running.remove(&number).is_some()
    }

    pub fn begin_waiting(&mut self) -> Result<(), Overloaded> {
        static BEGUN: AtomicU64 = AtomicU64::new(0);
        while self.running.len() < limits::RUNNING_JOBS
            && let Some((work, place)) = self.take_next()
        {
            let ticket = Ticket { job: BEGUN.fetch_add(1, Relaxed), owner: self.owner, used: Duration::ZERO };
            self.running.insert(ticket.job, (work.job.clone(), place));
            let (turns, reply_to, alive) = (self.turns.clone(), self.reply_to.clone(), Arc::downgrade(&self.alive));
            let run = move || {
                let end = catch_unwind(AssertUnwindSafe(|| run(work, ticket, &turns, &alive)));
                let end = end.map_or(JobEnd::Panicked, |message| JobEnd::Done(message.map(Box::new)));
                let _ = reply_to.calls.send(Call::JobEnded(reply_to.session, ticket.job, end));
            };
            threads::builder().name("job".to_owned()).spawn(run).map_err(|_| Overloaded)?;
        }
        if self.waiting.is_empty() || self.running.len() >= limits::RUNNING_JOBS {
            self.wait = Wait::None;
        } else if matches!(self.wait, Wait::None) {
            self.wait = Wait::Since(Instant::now());
        }
        Ok(())
    }

    /// A cancelled job needs no place, since it only has to say that it has ended.
    fn take_next(&mut self) -> Option<(Work<Message>, Option<OwnedSemaphorePermit>)> {
        let place = self.places.clone().try_acquire_owned().ok();
        let next = self.waiting.iter().position(|work| place.is_some() || work.job.is_cancelled())?;
        Some((self.waiting.remove(next)?, place))
    }

    pub fn stop_all(&mut self) {
        self.alive = Arc::default();
        self.waiting.clear();
        for (_, (job, _)) in self.running.drain() {
            job.cancel();
        }
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.stop_all();
    }
}

fn run(work: Work<Message>, mut ticket: Ticket, turns: &Turns, alive: &Weak<()>) -> Option<Message> {
    let place = turns.place_for(ticket.job);
    let mut slices = (work.begin)(work.job);
    while place.next_turn(ticket, || alive.strong_count() > 0) {
        let began = Instant::now();
        while began.elapsed() < TURN {
            if let Some(message) = job::run_slice(slices.as_mut()) {
                return message;
            }
        }
        ticket.used += began.elapsed();
    }
    None
}
