//! Bradley–Terry ratings on the Elo scale, where a draw is half a win.
//!
//! Each entrant also has one drawn game against an imagined average player, which keeps ratings
//! finite at 100–0. The intervals are sandwich estimates: they use the spread that the pairings
//! showed, so draws, seats, shared openings and exact pairings all count as they should.

use std::f64::consts::LN_10;

use super::interval::Sample;
use crate::arena::tournament::pairing::Pairing;
use crate::arena::tournament::spread::Z;

const AVERAGE: f64 = 1500.0;
const ELO_PER_UNIT: f64 = 400.0 / LN_10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    /// The interval reaches so far to either side. `None` if no game had chance in it, or no honest interval can be
    /// given.
    pub margin: Option<f64>,
}

pub(super) struct Fit {
    strengths: Vec<f64>,
    curvature: Cholesky,
    /// For each pairing with chance in it: its two entrants, and the variance of its points.
    noise: Vec<(usize, usize, f64)>,
}

impl Fit {
    /// By Newton's method.
    pub fn of(pairings: &[Pairing], entrants: usize, is_paired: bool) -> Self {
        const MOST_STEPS: usize = 100;
        let played: Vec<&Pairing> = pairings.iter().filter(|pairing| pairing.tally.played() > 0).collect();
        let mut strengths = vec![0.0; entrants];
        let (mut slope, mut curvature) = derivatives(&played, &strengths);
        for _ in 0..MOST_STEPS {
            let step = curvature.solve(slope);
            let longest = step.iter().fold(0.0, |longest, one| one.abs().max(longest));
            // A long step can overshoot where results are one-sided.
            for (strength, step) in strengths.iter_mut().zip(&step) {
                *strength += step / longest.max(1.0);
            }
            (slope, curvature) = derivatives(&played, &strengths);
            if longest < 1e-7 {
                break;
            }
        }
        let noise = played.iter().filter(|pairing| !pairing.is_exact()).map(|pairing| {
            (
                pairing.a,
                pairing.b,
                variance_of_points(pairing, expected(strengths[pairing.a] - strengths[pairing.b]), is_paired),
            )
        });
        Self { noise: noise.collect(), strengths, curvature }
    }

    pub fn ratings(&self) -> Vec<Rating> {
        let count = self.strengths.len();
        let rating = |entrant: usize| {
            let from_average = (0..count).map(|other| f64::from(other == entrant) - 1.0 / count as f64).collect();
            let (lead, margin) = self.contrast(from_average);
            Rating {
                elo: AVERAGE + lead * ELO_PER_UNIT,
                margin: (!self.noise.is_empty()).then_some(margin * ELO_PER_UNIT),
            }
        };
        (0..count).map(rating).collect()
    }

    pub fn is_ahead(&self, one: usize, other: usize) -> bool {
        let weights = (0..self.strengths.len()).map(|entrant| f64::from(entrant == one) - f64::from(entrant == other));
        let (lead, margin) = self.contrast(weights.collect());
        lead > margin + 1e-6
    }

    /// A weighted sum of the strengths, and its margin.
    fn contrast(&self, weights: Vec<f64>) -> (f64, f64) {
        let value = dot(&weights, &self.strengths);
        let pull = self.curvature.solve(weights);
        let variance: f64 =
            self.noise.iter().map(|&(a, b, noise)| noise * (pull[a] - pull[b]) * (pull[a] - pull[b])).sum();
        (value, Z * variance.sqrt())
    }
}

/// The share of the points that goes with a lead in strength.
fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-lead))
}

/// Of the log-likelihood: the first, and the second negated.
fn derivatives(pairings: &[&Pairing], strengths: &[f64]) -> (Vec<f64>, Cholesky) {
    let mut slope: Vec<f64> = strengths.iter().map(|strength| 0.5 - expected(*strength)).collect();
    let mut matrix: Vec<Vec<f64>> = (1..=strengths.len()).map(|length| vec![0.0; length]).collect();
    for (entrant, strength) in strengths.iter().enumerate() {
        matrix[entrant][entrant] = expected(*strength) * expected(-strength);
    }
    for &&Pairing { a, b, tally, .. } in pairings {
        let games = tally.played() as f64;
        let share = expected(strengths[a] - strengths[b]);
        let surplus = games * (tally.share() - share);
        let weight = games * share * (1.0 - share);
        slope[a] += surplus;
        slope[b] -= surplus;
        matrix[a][a] += weight;
        matrix[b][b] += weight;
        matrix[b][a] -= weight;
    }
    (slope, Cholesky::of(matrix))
}

/// The spread that was seen. Where too few games, or too few upsets, can have shown it, the model's takes over.
fn variance_of_points(pairing: &Pairing, share: f64, is_paired: bool) -> f64 {
    let games = pairing.tally.played() as f64;
    let modelled = share * (1.0 - share);
    let of_sample = |sample: &Sample| {
        let size = sample.size().max(1.0);
        // The model's variance weighs as much as one expected upset.
        let blended =
            (size * sample.variance() + if is_paired { 0.5 } else { 1.0 }) / (size - 1.0 + 1.0 / modelled.max(1e-300));
        (games * sample.weight).powi(2) * blended / size
    };
    Sample::all_of(pairing, is_paired).iter().filter(|sample| sample.has_chance).map(of_sample).sum()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The rows of `L`, up to the diagonal, where `L Lᵀ` is a positive definite matrix.
struct Cholesky(Vec<Vec<f64>>);

impl Cholesky {
    /// Takes the matrix's rows up to the diagonal.
    fn of(mut rows: Vec<Vec<f64>>) -> Self {
        for done in 0..rows.len() {
            let (above, below) = rows.split_at_mut(done);
            let row = &mut below[0];
            for (column, upper) in above.iter().enumerate() {
                row[column] = (row[column] - dot(&row[..column], upper)) / upper[column];
            }
            row[done] = (row[done] - dot(&row[..done], row)).max(1e-12).sqrt();
        }
        Self(rows)
    }

    fn solve(&self, mut values: Vec<f64>) -> Vec<f64> {
        for (place, row) in self.0.iter().enumerate() {
            values[place] = (values[place] - dot(&row[..place], &values)) / row[place];
        }
        for (place, row) in self.0.iter().enumerate().rev() {
            let solved = values[place] / row[place];
            values[place] = solved;
            for (value, factor) in values.iter_mut().zip(&row[..place]) {
                *value -= factor * solved;
            }
        }
        values
    }
}
