//! Starts workers for the tournaments that last, as far as the device has cores and memory for them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use serde::Deserialize;

use super::crew::{CrewState, Order, Worker};
use crate::base::job::Job;
use crate::base::parallel::{Crew, Remote};

/// A shorter tournament would be over before its workers are ready.
const START_AFTER: Duration = Duration::from_millis(300);
/// The session could not save the games of more.
const MOST_WORKERS: usize = 8;
/// Only Chromium tells. School iPads have so much or more.
const USUAL_GIGABYTES: f64 = 2.0;
/// A browser ends a page that takes much more than this share of the memory.
const SHARE_OF_MEMORY: f64 = 0.25;

/// What the browser says that it has.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Device {
    pub cores: usize,
    pub gigabytes: Option<f64>,
}

/// Clones share their workers.
#[derive(Clone, Debug)]
pub struct Pool(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    device: Device,
    now: SystemTime,
    crews: BTreeMap<u32, CrewState>,
    /// For crews and workers alike. None is used twice, so a late answer finds nobody.
    last_id: u32,
    orders: Vec<Order>,
}

impl Pool {
    pub fn new(device: Device, now: SystemTime) -> Self {
        Self(Arc::new(Mutex::new(State { device, now, crews: BTreeMap::new(), last_id: 0, orders: Vec::new() })))
    }

    pub fn lend_to(&self, job: &Job) -> Job {
        job.with_remote(Arc::new(Loan { pool: self.clone(), job: job.clone() }))
    }

    pub fn set_time(&self, now: SystemTime) {
        self.state().now = now;
    }

    /// Call it after each step, and after news from a worker.
    pub fn take_orders(&self) -> Vec<Order> {
        let state = &mut *self.state();
        while state.start_worker() {}
        for crew in state.crews.values_mut() {
            crew.hand_out(&mut state.orders);
        }
        std::mem::take(&mut state.orders)
    }

    /// With no answers, the worker has started.
    pub fn hear(&self, worker: u32, answers: Vec<String>) {
        if let Some(crew) = self.state().crews.values_mut().find(|crew| crew.workers.contains_key(&worker)) {
            crew.hear(worker, answers);
        }
    }

    /// It could not start, or has failed.
    pub fn lose(&self, worker: u32) {
        let mut state = self.state();
        for crew in state.crews.values_mut() {
            crew.lose(worker);
        }
        state.orders.push(Order::End { worker });
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Gives whether any crew could have one more.
    fn start_worker(&mut self) -> bool {
        let Device { cores, gigabytes } = self.device;
        let running: usize = self.crews.values().map(|crew| crew.workers.len()).sum();
        if cores < 2 || running >= cores.min(MOST_WORKERS) {
            return false;
        }
        let allowed = (gigabytes.unwrap_or(USUAL_GIGABYTES) * SHARE_OF_MEMORY * f64::from(1 << 30)) as u64;
        // The session counts as one, since it has begun the games and keeps its memory.
        let taken: u64 = self.crews.values().map(|crew| crew.bytes_each * (crew.workers.len() as u64 + 1)).sum();
        let (worker, now) = (self.last_id + 1, self.now);
        for crew in self.crews.values_mut() {
            let is_due = now >= crew.began + START_AFTER && !crew.has_lost_worker;
            if is_due && crew.has_work_for_more() && taken + crew.bytes_each <= allowed {
                crew.workers.insert(worker, Worker::Starting);
                self.orders.push(Order::Start { worker, description: crew.description.clone() });
                self.last_id = worker;
                return true;
            }
        }
        false
    }
}

#[derive(Debug)]
struct Loan {
    pool: Pool,
    job: Job,
}

impl Remote for Loan {
    fn crew(&self, description: String, bytes_each: u64) -> Box<dyn Crew> {
        let mut state = self.pool.state();
        state.last_id += 1;
        let (id, now) = (state.last_id, state.now);
        state.crews.insert(id, CrewState::new(description, bytes_each, &self.job, now));
        Box::new(LentCrew { pool: self.pool.clone(), id })
    }
}

struct LentCrew {
    pool: Pool,
    id: u32,
}

impl LentCrew {
    fn with<T: Default>(&self, act: impl FnOnce(&mut CrewState) -> T) -> T {
        self.pool.state().crews.get_mut(&self.id).map(act).unwrap_or_default()
    }
}

impl Crew for LentCrew {
    fn offer(&mut self, number: u64, task: String) {
        self.with(|crew| crew.waiting.insert(number, task));
    }

    fn will_answer(&self, number: u64) -> bool {
        self.with(|crew| crew.will_answer(number))
    }

    fn withdraw(&mut self, number: u64) {
        self.with(|crew| crew.waiting.remove(&number));
    }

    fn take_answers(&mut self) -> Vec<(u64, String)> {
        self.with(|crew| std::mem::take(&mut crew.answers))
    }
}

impl Drop for LentCrew {
    fn drop(&mut self) {
        let mut state = self.pool.state();
        if let Some(crew) = state.crews.remove(&self.id) {
            state.orders.extend(crew.workers.into_keys().map(|worker| Order::End { worker }));
        }
    }
}
