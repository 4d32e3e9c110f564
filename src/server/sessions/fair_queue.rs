//! Decides whose job gets a core next: the user who has had the least time, and of its jobs the one that has had the least.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::protocol::Owner;

/// A slice cannot be interrupted. Once it has taken this long, others no longer wait for it.
pub const OVERRUN: Duration = Duration::from_millis(100);
/// Counting those that have overrun, so that the threads that answer edits still get their share.
const SLICES_FOR_EACH_CORE: usize = 4;
/// So one long slice does not hold up its own user's other jobs, and a user cannot fill the cores with them.
const SLICES_OF_OWNER: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    pub job: u64,
    pub owner: Owner,
    /// By this job so far.
    pub used: Duration,
}

pub struct FairQueue {
    cores: usize,
    waiting: Vec<Ticket>,
    /// Each with the time at which its turn began.
    running: Vec<(Ticket, Instant)>,
    used: HashMap<Owner, Duration>,
    /// What the latest user to get a turn had used. Nobody counts as having used less, so a rest earns no long lead.
    floor: Duration,
}

impl FairQueue {
    pub fn new(cores: usize) -> Self {
        Self { cores, waiting: Vec::new(), running: Vec::new(), used: HashMap::new(), floor: Duration::ZERO }
    }

    pub fn wait(&mut self, ticket: Ticket) {
        self.waiting.push(ticket);
    }

    pub fn is_running(&self, job: u64) -> bool {
        self.running.iter().any(|(ticket, _)| ticket.job == job)
    }

    /// Ends the job's turn, or its wait.
    pub fn leave(&mut self, job: u64, now: Instant) {
        self.waiting.retain(|ticket| ticket.job != job);
        for (ticket, began) in self.running.extract_if(.., |(ticket, _)| ticket.job == job) {
            *self.used.entry(ticket.owner).or_default() += now.saturating_duration_since(began);
        }
    }

    /// The job whose turn begins now, if there is room for one.
    pub fn begin_next(&mut self, now: Instant) -> Option<u64> {
        let is_on_time = |began: &Instant| now.saturating_duration_since(*began) < OVERRUN;
        let on_time = self.running.iter().filter(|(_, began)| is_on_time(began)).count();
        if on_time >= self.cores || self.running.len() >= SLICES_FOR_EACH_CORE * self.cores {
            return None;
        }
        let may_begin = |owner: Owner| {
            let mut own = self.running.iter().filter(|(ticket, _)| ticket.owner == owner);
            own.clone().count() < SLICES_OF_OWNER && !own.any(|(_, began)| is_on_time(began))
        };
        let ready = self.waiting.iter().enumerate().filter(|(_, ticket)| may_begin(ticket.owner));
        let (place, _) = ready.min_by_key(|(_, ticket)| (self.used_by(ticket.owner), ticket.used))?;
        let ticket = self.waiting.remove(place);
        let used = self.used_by(ticket.owner);
        self.used.insert(ticket.owner, used);
        self.running.push((ticket, now));
        self.raise_floor();
        Some(ticket.job)
    }

    fn used_by(&self, owner: Owner) -> Duration {
        self.used.get(&owner).map_or(self.floor, |used| self.floor.max(*used))
    }

    fn raise_floor(&mut self) {
        let busy = self.waiting.iter().chain(self.running.iter().map(|(ticket, _)| ticket));
        self.floor = busy.map(|ticket| self.used_by(ticket.owner)).min().unwrap_or(self.floor);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::server::class::User;

    const MILLISECOND: Duration = Duration::from_millis(1);

    fn ticket(job: u64, team: u32, used: Duration) -> Ticket {
        Ticket { job, owner: Owner::User(User::Team(team)), used }
    }

    /// On one core. Each job is its team and the milliseconds of its slices. Gives the time that each job has had.
    fn run(queue: &mut FairQueue, jobs: &[(u32, u32)], turns: usize) -> Vec<Duration> {
        let mut now = Instant::now();
        let mut used = vec![Duration::ZERO; jobs.len()];
        for (job, (team, _)) in jobs.iter().enumerate() {
            queue.wait(ticket(job as u64, *team, Duration::ZERO));
        }
        for _ in 0..turns {
            let job = queue.begin_next(now).unwrap();
            let (team, slice) = jobs[job as usize];
            now += slice * MILLISECOND;
            used[job as usize] += slice * MILLISECOND;
            queue.leave(job, now);
            queue.wait(ticket(job, team, used[job as usize]));
        }
        used
    }

    proptest! {
        #[test]
        fn teams_get_equal_time_however_many_jobs_they_have_and_however_long_their_slices(
            jobs in prop::collection::vec((0..3u32, 1..90u32), 1..12),
        ) {
            let used = run(&mut FairQueue::new(1), &jobs, 300);
            let mut of_team = HashMap::<u32, Duration>::new();
            for ((team, _), used) in jobs.iter().zip(used) {
                *of_team.entry(*team).or_default() += used;
            }
            prop_assert!(*of_team.values().max().unwrap() - *of_team.values().min().unwrap() < 90 * MILLISECOND);
        }
    }

    #[test]
    fn a_teams_new_job_goes_before_its_long_one() {
        let mut queue = FairQueue::new(1);
        run(&mut queue, &[(1, 10)], 50);
        queue.wait(ticket(7, 1, Duration::ZERO));
        assert_eq!(queue.begin_next(Instant::now()), Some(7));
    }

    #[test]
    fn a_team_that_has_rested_does_not_get_the_core_to_itself() {
        let mut queue = FairQueue::new(1);
        run(&mut queue, &[(1, 10)], 500);
        queue.leave(0, Instant::now());
        let used = run(&mut queue, &[(1, 10), (2, 10)], 20);
        assert!(used[0] >= 90 * MILLISECOND, "{used:?}");
    }

    #[test]
    fn slices_that_never_end_hold_up_only_their_own_team() {
        let mut queue = FairQueue::new(1);
        let start = Instant::now();
        for job in 1..=3 {
            queue.wait(ticket(job, 1, Duration::ZERO));
        }
        assert_eq!([queue.begin_next(start), queue.begin_next(start)], [Some(1), None]);
        assert_eq!([queue.begin_next(start + OVERRUN), queue.begin_next(start + 2 * OVERRUN)], [Some(2), None]);
        queue.wait(ticket(4, 2, Duration::ZERO));
        assert_eq!(queue.begin_next(start + 2 * OVERRUN), Some(4));
    }
}
