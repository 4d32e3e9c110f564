//! A share of some games, with its interval.

use crate::arena::tournament::statistics::Z;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub seen: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// With Wilson's interval for 95%, which has a width for none and for all too. A half-point only makes it safer.
    pub fn of(points: f64, games: u32) -> Self {
        if games == 0 {
            return Self { seen: 0.0, low: 0.0, high: 1.0 };
        }
        let games = f64::from(games);
        let seen = points / games;
        let middle = (points + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (points * (1.0 - seen) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self { seen, low: (middle - reach).clamp(0.0, seen), high: (middle + reach).clamp(seen, 1.0) }
    }
}
