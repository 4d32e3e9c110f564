//! Whether a team is getting on, judged only by what its studio shows.

use std::time::{Duration, Instant};

use crate::arena::analysis::Estimate;
use crate::studio::shell::{Activity, MeterReading};

/// Why a team may need a visit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stuck {
    WithErrors { minutes: u64 },
    InLesson { minutes: u64 },
}

impl Stuck {
    pub const MINUTES_WITH_ERRORS: u64 = 5;
    pub const MINUTES_IN_LESSON: u64 = 10;
}

#[derive(Clone, Default)]
pub struct Progress {
    /// The meter's last finished reading, so that it does not flicker while the next is taken.
    pub strength: Option<Estimate>,
    /// When the team last solved a lesson, mended its errors or beat its best strength.
    pub made_at: Option<Instant>,
    best_strength: Option<f64>,
    with_errors: Stopwatch,
    in_lesson: Stopwatch,
}

impl Progress {
    pub fn take_in(&mut self, before: Option<&Activity>, activity: &Activity, now: Instant) {
        let mut is_progress = false;
        if let Some(before) = before {
            let is_same_task = before.lesson_key() == activity.lesson_key();
            is_progress |= activity.lessons_solved > before.lessons_solved;
            is_progress |= is_same_task && before.has_errors && !activity.has_errors;
            if !is_same_task {
                self.begin_anew();
            }
            if before.play.game != activity.play.game {
                self.best_strength = None;
            }
        }
        if !activity.has_errors {
            self.with_errors = Stopwatch::default();
        }
        match activity.meter {
            MeterReading::Off => self.strength = None,
            MeterReading::Measuring => {}
            MeterReading::Measured(strength) => {
                let best = self.best_strength.get_or_insert(strength.value);
                is_progress |= strength.value > *best;
                *best = best.max(strength.value);
                self.strength = Some(strength);
            }
        }
        if is_progress {
            self.made_at = Some(now);
        }
    }

    /// `building` is what the team has in Build, or `None` while it is elsewhere, away or paused. That time does not count.
    pub fn count_time(&mut self, building: Option<&Activity>, now: Instant) {
        let is_in_lesson = building.is_some_and(|activity| activity.lesson.is_some() && !activity.is_lesson_solved);
        self.with_errors.run_if(building.is_some_and(|activity| activity.has_errors), now);
        self.in_lesson.run_if(is_in_lesson, now);
    }

    pub fn begin_anew(&mut self) {
        self.with_errors = Stopwatch::default();
        self.in_lesson = Stopwatch::default();
    }

    pub fn stuck(&self, activity: &Activity, now: Instant) -> Option<Stuck> {
        let minutes = self.with_errors.minutes(now);
        if minutes >= Stuck::MINUTES_WITH_ERRORS {
            return Some(Stuck::WithErrors { minutes });
        }
        let minutes = self.in_lesson.minutes(now);
        (minutes >= Stuck::MINUTES_IN_LESSON && !activity.is_lesson_solved).then_some(Stuck::InLesson { minutes })
    }
}

#[derive(Clone, Default)]
struct Stopwatch {
    counted: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    fn run_if(&mut self, runs: bool, now: Instant) {
        self.counted = self.read(now);
        self.running_since = runs.then_some(now);
    }

    fn read(&self, now: Instant) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    fn minutes(&self, now: Instant) -> u64 {
        self.read(now).as_secs() / 60
    }
}
