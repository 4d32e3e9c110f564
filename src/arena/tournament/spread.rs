//! The mean of amounts such as profits, and its interval.

/// Standard deviations to either side, for 95%.
pub const Z: f64 = 1.96;

/// Independent lots, each a sum over some games. Lots may differ in size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    lots: f64,
    /// The first lot's mean. Sums count from it, so that equal lots have no spread at all.
    origin: f64,
    games: f64,
    sum: f64,
    sums_squared: f64,
    sums_times_games: f64,
    games_squared: f64,
}

impl Spread {
    pub fn add(&mut self, sum: f64, games: f64) {
        if self.lots == 0.0 {
            self.origin = sum / games;
        }
        let sum = sum - self.origin * games;
        self.lots += 1.0;
        self.games += games;
        self.sum += sum;
        self.sums_squared += sum * sum;
        self.sums_times_games += sum * games;
        self.games_squared += games * games;
    }

    pub fn mean(&self) -> f64 {
        self.origin + self.sum / self.games.max(1.0)
    }

    /// How far the interval reaches to either side of the mean. One lot cannot tell.
    pub fn margin(&self) -> Option<f64> {
        let mean = self.sum / self.games;
        let squares =
            (self.sums_squared - 2.0 * mean * self.sums_times_games + mean * mean * self.games_squared).max(0.0);
        (self.lots >= 2.0)
            .then(|| student(self.lots - 1.0) * (squares * self.lots / (self.lots - 1.0)).sqrt() / self.games)
    }
}

impl FromIterator<(f64, f64)> for Spread {
    fn from_iter<I: IntoIterator<Item = (f64, f64)>>(lots: I) -> Self {
        let mut spread = Self::default();
        for (sum, games) in lots {
            if games > 0.0 {
                spread.add(sum, games);
            }
        }
        spread
    }
}

/// Student's t for 95%: from the table at first, and then by the Cornish–Fisher series.
fn student(freedom: f64) -> f64 {
    let series = || Z + 2.372 / freedom + 2.823 / (freedom * freedom) + 2.556 / (freedom * freedom * freedom);
    [12.706, 4.303, 3.182].get(freedom as usize - 1).copied().unwrap_or_else(series)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::chance::Seed;

    #[test]
    fn the_interval_holds_the_true_mean_19_times_in_20() {
        for lots in [2, 5, 30] {
            let covers = |seed: &u64| {
                let mut chance = Seed(*seed).chance();
                let mut game = || 1000.0 + (0..4).map(|_| chance.below(101) as f64).sum::<f64>();
                let spread: Spread = (0..lots).map(|_| (game() + game(), 2.0)).collect();
                (spread.mean() - 1200.0).abs() <= spread.margin().unwrap()
            };
            let covered = (0..4000).filter(covers).count();
            assert!((3740..3860).contains(&covered), "{lots} lots: {covered}");
        }
    }

    #[test]
    fn equal_lots_have_no_margin_and_one_lot_has_none_to_give() {
        assert_eq!(Spread::from_iter([(0.3, 1.0), (0.6, 2.0), (0.3, 1.0)]).margin(), Some(0.0));
        assert_eq!(Spread::from_iter([(7.0, 2.0), (0.0, 0.0)]).margin(), None);
    }
}
