//! Points from pairs of games against several opponents, and how sure they are.

use crate::base::number;
use crate::tournament::statistics::Z;

/// A share of the points, or a change in it. The 95% interval reaches `margin` to either side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
}

impl Estimate {
    /// Of a change: whether it is more than chance.
    pub fn is_clear(self) -> bool {
        self.value.abs() > self.margin
    }

    /// Of a change: in points out of 100.
    pub fn signed(self) -> String {
        number::signed((self.value * 1000.0).round() / 10.0)
    }

    pub fn plus_minus(self) -> String {
        format!("± {}", number::tenths(self.margin * 100.0))
    }
}

/// For each opponent and each pair of games: 0 to 4 half points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks(pub Vec<Vec<u8>>);

impl Marks {
    pub fn games(&self) -> usize {
        2 * self.0.iter().map(Vec::len).sum::<usize>()
    }

    pub fn against(&self, opponent: usize) -> Option<f64> {
        let pairs = self.0.get(opponent).filter(|pairs| !pairs.is_empty())?;
        Some(shares(pairs).sum::<f64>() / pairs.len() as f64)
    }

    /// Every opponent counts the same. `None` until each has been met.
    pub fn share(&self) -> Option<Estimate> {
        mean_of_means(self.0.iter().map(|pairs| shares(pairs).collect()))
    }

    /// Pair by pair, since both had the same openings and the same luck.
    pub fn gain_over(&self, other: &Self) -> Option<Estimate> {
        mean_of_means(
            self.0
                .iter()
                .zip(&other.0)
                .map(|(own, other)| shares(own).zip(shares(other)).map(|(own, other)| own - other).collect()),
        )
    }
}

fn shares(pairs: &[u8]) -> impl Iterator<Item = f64> {
    pairs.iter().map(|half_points| f64::from(*half_points) / 4.0)
}

fn mean_of_means(samples: impl Iterator<Item = Vec<f64>>) -> Option<Estimate> {
    // As if one more result had strayed by a whole game, so that a few equal results prove nothing.
    const DOUBT: f64 = 0.25;
    let (mut sum, mut variance, mut count) = (0.0, 0.0, 0.0);
    for sample in samples {
        let size = Some(sample.len() as f64).filter(|size| *size > 0.0)?;
        let mean = sample.iter().sum::<f64>() / size;
        let squares: f64 = sample.iter().map(|value| (value - mean) * (value - mean)).sum();
        (sum, variance, count) = (sum + mean, variance + (squares + DOUBT) / (size * size), count + 1.0);
    }
    (count > 0.0).then(|| Estimate { value: sum / count, margin: Z * variance.sqrt() / count })
}
