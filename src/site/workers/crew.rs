//! The workers of one tournament, and who has which task.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::Serialize;

use crate::base::job::Job;

/// Enough quick tasks to keep a worker busy. It hands back those that it does not get to soon.
const MOST_IN_PARCEL: usize = 64;

/// What `players.js` is to do.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order {
    Start { worker: u32, description: String },
    Send { worker: u32, tasks: Vec<String> },
    End { worker: u32 },
}

#[derive(Debug)]
pub enum Worker {
    Starting,
    Idle,
    /// With its tasks and their numbers.
    Busy(Vec<(u64, String)>),
}

#[derive(Debug)]
pub struct CrewState {
    pub description: String,
    pub bytes_each: u64,
    job: Job,
    pub began: SystemTime,
    pub workers: BTreeMap<u32, Worker>,
    /// What has ended one worker would end the next, so no more are started.
    pub has_lost_worker: bool,
    /// The tasks that no worker has, by number.
    pub waiting: BTreeMap<u64, String>,
    pub answers: Vec<(u64, String)>,
}

impl CrewState {
    pub fn new(description: String, bytes_each: u64, job: &Job, began: SystemTime) -> Self {
        Self {
            description,
            bytes_each,
            job: job.clone(),
            began,
            workers: BTreeMap::new(),
            has_lost_worker: false,
            waiting: BTreeMap::new(),
            answers: Vec::new(),
        }
    }

    pub fn will_answer(&self, number: u64) -> bool {
        self.workers.values().any(|worker| match worker {
            Worker::Starting => false,
            Worker::Busy(tasks) if tasks.iter().any(|(own, _)| *own == number) => true,
            Worker::Idle | Worker::Busy(_) => self.waiting.contains_key(&number),
        })
    }

    /// Whether one more worker would find a task.
    pub fn has_work_for_more(&self) -> bool {
        let mut tasks = self.waiting.len();
        for worker in self.workers.values() {
            if let Worker::Busy(own) = worker {
                tasks += own.len();
            }
        }
        tasks > self.workers.len() && !self.job.is_cancelled()
    }

    /// Gives each idle worker its share of the earliest tasks.
    pub fn hand_out(&mut self, orders: &mut Vec<Order>) {
        let share = self.waiting.len().div_ceil(self.workers.len().max(1)).min(MOST_IN_PARCEL);
        for (id, worker) in &mut self.workers {
            if matches!(worker, Worker::Idle) && !self.waiting.is_empty() {
                let parcel: Vec<_> = (0..share).map_while(|_| self.waiting.pop_first()).collect();
                orders.push(Order::Send { worker: *id, tasks: parcel.iter().map(|(_, task)| task.clone()).collect() });
                *worker = Worker::Busy(parcel);
            }
        }
    }

    /// The answers are for the first of its tasks. With none, it has started.
    pub fn hear(&mut self, id: u32, answers: Vec<String>) {
        let Some(worker) = self.workers.get_mut(&id) else { return };
        if let Worker::Busy(parcel) = std::mem::replace(worker, Worker::Idle) {
            let mut answers = answers.into_iter();
            for (number, task) in parcel {
                match answers.next() {
                    Some(answer) => self.answers.push((number, answer)),
                    None => _ = self.waiting.insert(number, task),
                }
            }
        }
        self.job.wake();
    }

    /// Its tasks go to no other worker, which leaves them to the job.
    pub fn lose(&mut self, id: u32) {
        if self.workers.remove(&id).is_some() {
            self.has_lost_worker = true;
            self.job.wake();
        }
    }
}
