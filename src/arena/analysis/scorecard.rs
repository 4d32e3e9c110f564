//! One player's results from rotations of games against several opponents.

use super::estimate::{Estimate, Unit};
use super::rotation::{MEASURED, seat_of};
use crate::arena::tournament::statistics::{Spread, Z};
use crate::engine::game::Outcome;
use crate::engine::player::Record;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scorecard {
    unit: Unit,
    /// For each opponent and each rotation, the mean result.
    results: Vec<Vec<f64>>,
    games: usize,
    had_chance: bool,
}

impl Scorecard {
    pub fn new(game: &AnyGame, opponents: usize) -> Self {
        // Who else sits at a table is a matter of chance too.
        let had_chance = game.rules.seats() > 2 && opponents > 1;
        Self { unit: Unit::of(game), results: vec![Vec::new(); opponents], games: 0, had_chance }
    }

    pub fn add(&mut self, opponent: usize, rotation: &[Record]) {
        self.results[opponent].push(rotation.iter().map(result).sum::<f64>() / rotation.len() as f64);
        self.games += rotation.len();
        self.had_chance |= rotation.iter().any(|record| record.had_chance);
    }

    pub fn rotations(&self, opponent: usize) -> u64 {
        self.results[opponent].len() as u64
    }

    pub fn games(&self) -> usize {
        self.games
    }

    pub fn against(&self, opponent: usize) -> Option<f64> {
        mean(self.results.get(opponent)?)
    }

    /// Every opponent counts the same. `None` until each has been met.
    pub fn mean(&self) -> Option<Estimate> {
        mean_of_means(&self.results, self.unit, self.had_chance)
    }

    /// Rotation by rotation, since both had the same openings, rivals and luck.
    pub fn gain_over(&self, other: &Self) -> Option<Estimate> {
        let mut gains = Vec::new();
        for (own, other) in self.results.iter().zip(&other.results) {
            gains.push(own.iter().zip(other).map(|(own, other)| own - other).collect());
        }
        mean_of_means(&gains, self.unit, self.had_chance || other.had_chance)
    }
}

/// What the measured player got from a game.
fn result(record: &Record) -> f64 {
    let seat = seat_of(record, MEASURED);
    if let Some(takings) = record.takings() {
        return takings.profits()[seat.index()];
    }
    match record.outcome {
        Outcome::Won(winner) if winner == seat => 1.0,
        Outcome::Won(_) => 0.0,
        Outcome::Drawn => 0.5,
    }
}

fn mean(sample: &[f64]) -> Option<f64> {
    if sample.is_empty() { None } else { Some(sample.iter().sum::<f64>() / sample.len() as f64) }
}

fn mean_of_means(samples: &[Vec<f64>], unit: Unit, had_chance: bool) -> Option<Estimate> {
    if samples.is_empty() {
        return None;
    }
    let mut sum = 0.0;
    let mut squared_margins = 0.0;
    for sample in samples {
        let mean = mean(sample)?;
        let margin = match unit {
            Unit::Share => margin_of_share(sample, mean),
            Unit::Profit if had_chance => margin_of_profit(sample, mean),
            Unit::Profit => 0.0,
        };
        sum += mean;
        squared_margins += margin * margin;
    }
    let count = samples.len() as f64;
    Some(Estimate { value: sum / count, margin: squared_margins.sqrt() / count, unit })
}

fn margin_of_share(sample: &[f64], mean: f64) -> f64 {
    // As if one more result had strayed by a whole game, so that a few equal results prove nothing.
    const DOUBT: f64 = 0.25;
    let squares: f64 = sample.iter().map(|value| (value - mean) * (value - mean)).sum();
    Z * (squares + DOUBT).sqrt() / sample.len() as f64
}

fn margin_of_profit(sample: &[f64], mean: f64) -> f64 {
    let spread: Spread = sample.iter().map(|value| (*value, 1.0)).collect();
    // A single result may be all luck.
    spread.margin().unwrap_or(3.0 * mean.abs())
}
