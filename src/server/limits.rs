//! How much one address or one team may ask for. `docs/server.md` lists these for leaders.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub const TEAMS: usize = 300;
pub const NAME_LETTERS: usize = 30;
/// A letter as people count it may be several characters: an accent, or the parts of an emoji.
pub const NAME_CHARACTERS: usize = 120;
/// Of the class's list, with all its studies.
pub const CLASS_BYTES: usize = 64 << 20;
/// Of a request's first line and headers.
pub const HEAD_BYTES: usize = 64 * 1024;
pub const DEVICES: usize = 6;
pub const UPLOAD_BYTES: usize = 256 * 1024;
/// Of all that a page uploads at once, with each zip unpacked.
pub const BATCH_BYTES: usize = 4 << 20;
pub const BATCH_FILES: usize = 500;
pub const VERSIONS: usize = 200;
/// Of anything but an upload. The longest game's moves fit.
pub const MESSAGE_BYTES: usize = 48 * 1024;
pub const SESSIONS_OF_USER: usize = 12;
/// Of one event from a page. The longest script fits, and so does a pasted graph.
pub const EVENT_BYTES: usize = 256 * 1024;
/// Events that wait for one team's thread. A large one counts once for each [`QUEUED_EVENT_BYTES`].
pub const QUEUED_EVENTS: usize = 1000;
pub const QUEUED_EVENT_BYTES: usize = 8 * 1024;
/// Messages that wait for a page to read them.
pub const OUTBOX: usize = 16;
/// Of all teams together.
pub const SESSIONS: usize = 600;
/// So many people can join at once from one address. A hotel's or a company's network may give a whole room the same.
pub const PEOPLE_AT_ADDRESS: usize = 200;
/// So long a session waits for its page to come back.
pub const IDLE_SESSION: Duration = Duration::from_secs(10 * 60);
pub const IDLE_GUEST_SESSION: Duration = Duration::from_secs(2 * 60);
/// For one whose edits could not be saved. A full disk may be cleared only on the next day.
pub const IDLE_UNSAVED_SESSION: Duration = Duration::from_secs(24 * 60 * 60);
/// So many of those never give way to a new page. With no limit, a team could not get in to make room in its folder.
pub const UNSAVED_SESSIONS: usize = DEVICES;
/// Of one session, at one time. Others wait.
pub const RUNNING_JOBS: usize = 6;
/// Of all of a user's sessions together. A job that has begun holds a thread, and perhaps a search tree.
pub const RUNNING_JOBS_OF_USER: usize = 16;
/// Shared evenly among a team's sessions.
pub const UNDO_BYTES_OF_USER: usize = 64 << 20;
pub const WAITING_JOBS: usize = 200;
pub const CONNECTIONS: usize = 800;
/// A phone has several while it loads the page, and one from then on.
pub const CONNECTIONS_OF_ADDRESS: usize = 500;
/// For one turn, unless the leader sets another.
pub const USUAL_STEPS: u64 = 200_000;
pub const GAMES_EACH: u64 = 1000;
/// In one phase.
pub const STUDY_GAMES: u64 = 20;
pub const LIVE_MARKETS: usize = 200;
/// For a request to arrive, or an answer to be taken.
pub const PATIENCE: Duration = Duration::from_secs(10);
pub const RETURN_CODE_MINUTES: u64 = 15;

/// So much at once, and then one more after each pause.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: f64,
    pause_seconds: f64,
}

pub const WRONG_GUESSES: Rate = Rate { burst: 10.0, pause_seconds: 10.0 };
pub const JOINS: Rate = Rate { burst: PEOPLE_AT_ADDRESS as f64, pause_seconds: 10.0 };
pub const UPLOADS: Rate = Rate { burst: 10.0, pause_seconds: 5.0 };
/// In a live market. Someone may step through all prices of a long range.
pub const CHOICES: Rate = Rate { burst: 200.0, pause_seconds: 0.1 };
pub const EVENTS: Rate = Rate { burst: 2000.0, pause_seconds: 0.005 };
pub const PAGE_CONNECTIONS: Rate = Rate { burst: PEOPLE_AT_ADDRESS as f64, pause_seconds: 0.2 };

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A leaky bucket for each key.
pub struct RateLimiter<K> {
    rate: Rate,
    buckets: Mutex<HashMap<K, Bucket>>,
}

struct Bucket {
    level: f64,
    filled_at: Instant,
}

impl Bucket {
    fn level_at(&self, now: Instant, rate: Rate) -> f64 {
        let drained = now.saturating_duration_since(self.filled_at).as_secs_f64() / rate.pause_seconds;
        (self.level - drained).max(0.0)
    }
}

impl<K: Eq + Hash> RateLimiter<K> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, buckets: Mutex::default() }
    }

    /// Takes `amount`, which may run past the limit. If nothing is left, says how many seconds to wait.
    pub fn spend(&self, key: K, amount: f64) -> Result<(), u64> {
        self.spend_at(key, amount, Instant::now())
    }

    /// Takes back one that was spent.
    pub fn forgive(&self, key: &K) {
        if let Some(bucket) = locked(&self.buckets).get_mut(key) {
            bucket.level -= 1.0;
        }
    }

    fn spend_at(&self, key: K, amount: f64, now: Instant) -> Result<(), u64> {
        let mut buckets = locked(&self.buckets);
        if buckets.len() >= CONNECTIONS {
            buckets.retain(|_, bucket| bucket.level_at(now, self.rate) > 0.0);
        }
        let bucket = buckets.entry(key).or_insert(Bucket { level: 0.0, filled_at: now });
        let level = bucket.level_at(now, self.rate);
        let excess = level + 1.0 - self.rate.burst;
        if excess > 0.0 {
            return Err((excess * self.rate.pause_seconds).ceil() as u64);
        }
        *bucket = Bucket { level: level + amount, filled_at: now };
        Ok(())
    }
}

/// Counts what each key has open.
pub struct ConnectionCounts<K>(Arc<Mutex<HashMap<K, usize>>>);

/// Given back when dropped.
pub struct Permit<K: Eq + Hash> {
    counts: Arc<Mutex<HashMap<K, usize>>>,
    key: K,
}

impl<K> Default for ConnectionCounts<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> ConnectionCounts<K> {
    pub fn take(&self, key: K, most: usize) -> Option<Permit<K>> {
        let mut counts = locked(&self.0);
        let is_full = counts.values().sum::<usize>() >= CONNECTIONS;
        if is_full || counts.get(&key).is_some_and(|count| *count >= most) {
            return None;
        }
        *counts.entry(key).or_default() += 1;
        Some(Permit { counts: self.0.clone(), key })
    }
}

impl<K: Eq + Hash> Drop for Permit<K> {
    fn drop(&mut self) {
        let mut counts = locked(&self.counts);
        if let Some(count) = counts.get_mut(&self.key) {
            *count -= 1;
        }
        counts.retain(|_, count| *count > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_limit_runs_out_for_one_key_and_comes_back_with_time() {
        let limiter = RateLimiter::new(Rate { burst: 15.0, pause_seconds: 4.0 });
        let start = Instant::now();
        let spend = |team: u32, amount, seconds| limiter.spend_at(team, amount, start + Duration::from_secs(seconds));
        assert_eq!([spend(1, 20.0, 0), spend(1, 0.0, 0), spend(2, 1.0, 0)], [Ok(()), Err(24), Ok(())]);
        assert_eq!([spend(1, 0.0, 23), spend(1, 0.0, 24)], [Err(1), Ok(())]);
    }

    #[test]
    fn callers_who_owe_nothing_are_forgotten() {
        let limiter = RateLimiter::new(WRONG_GUESSES);
        let start = Instant::now();
        limiter.spend_at(0, 1000.0, start).unwrap();
        let later = |seconds: u64| start + Duration::from_secs(seconds);
        for caller in 1..3000 {
            limiter.spend_at(caller, 1.0, later(caller)).unwrap();
        }
        assert!(locked(&limiter.buckets).len() <= CONNECTIONS && limiter.spend_at(0, 0.0, later(3000)).is_err());
    }

    #[test]
    fn connections_are_limited_for_each_key_and_in_all_and_are_given_back() {
        let counts = ConnectionCounts::default();
        let mut taken: Vec<_> = (0..3).map_while(|_| counts.take(0, 2)).collect();
        assert_eq!(taken.len(), 2);
        taken.extend((1..2000).map_while(|key| counts.take(key, 2)));
        assert_eq!(taken.len(), CONNECTIONS);
        taken.swap_remove(0);
        assert!(counts.take(0, 2).is_some());
    }
}
