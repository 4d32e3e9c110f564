//! The interval for one side's share of the points in a pairing.

use crate::arena::tournament::pairing::Pairing;
use crate::arena::tournament::spread::Z;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// Independent results of one kind: how often each share of the points came, in even steps from 0 to 1.
pub(super) struct Sample {
    counts: Vec<f64>,
    /// Its part in the pairing's share.
    pub weight: f64,
    pub has_chance: bool,
}

impl Sample {
    /// The pairs of games, or else the games from each seat, which may go very differently.
    pub fn all_of(pairing: &Pairing, is_paired: bool) -> Vec<Self> {
        let sample = |counts: &[u64], weight, has_chance| Self {
            counts: counts.iter().map(|count| *count as f64).collect(),
            weight,
            has_chance,
        };
        let of_seat = |seat: usize| {
            let tally = pairing.by_seat[seat];
            sample(&[tally.lost, tally.drawn, tally.won], 0.5, pairing.had_chance[seat] || tally.played() == 0)
        };
        if is_paired { vec![sample(&pairing.pairs, 1.0, true)] } else { vec![of_seat(0), of_seat(1)] }
    }

    pub fn size(&self) -> f64 {
        self.counts.iter().sum()
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let step = 1.0 / (self.counts.len() - 1) as f64;
        self.counts.iter().enumerate().map(|(place, count)| count * of(place as f64 * step)).sum::<f64>()
            / self.size().max(1.0)
    }

    fn mean(&self) -> f64 {
        self.average(|share| share)
    }

    /// Of one result.
    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average(|share| (share - mean) * (share - mean))
    }

    /// One more result at either end, as Agresti and Caffo add, so that 100–0 has a width too.
    fn padded(mut self) -> Self {
        let last = self.counts.len() - 1;
        if self.has_chance {
            self.counts[0] += 1.0;
            self.counts[last] += 1.0;
        }
        self
    }
}

impl Interval {
    /// `None` if the pairing is exact.
    pub fn of(pairing: &Pairing, is_paired: bool) -> Option<Self> {
        let samples: Vec<Sample> = Sample::all_of(pairing, is_paired).into_iter().map(Sample::padded).collect();
        let middle: f64 = samples.iter().map(|sample| sample.weight * sample.mean()).sum();
        let variance: f64 =
            samples.iter().map(|sample| sample.weight * sample.weight * sample.variance() / sample.size()).sum();
        let reach = Z * variance.sqrt();
        let seen = pairing.tally.share();
        (!pairing.is_exact())
            .then(|| Self { low: (middle - reach).clamp(0.0, seen), high: (middle + reach).clamp(seen, 1.0) })
    }
}
