//! Times a person's move.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Stopwatch {
    before: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub fn run(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Instant) {
        self.before += self.running_since.take().map_or(Duration::ZERO, |since| now - since);
    }

    /// It is at 0 afterwards, and stands still.
    pub fn take_milliseconds(&mut self, now: Instant) -> u32 {
        self.stop(now);
        std::mem::take(&mut self.before).as_millis().try_into().unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_from_its_first_start_and_leaves_a_pause_out() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut stopwatch = Stopwatch::default();
        stopwatch.run(at(1));
        stopwatch.run(at(2));
        stopwatch.stop(at(4));
        stopwatch.run(at(60));
        assert_eq!([at(62), at(70)].map(|now| stopwatch.take_milliseconds(now)), [5000, 0]);
    }
}
