//! What the two firms of a business game have earned.

/// By seat. In hundredths, so that sums are exact and equal profits are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takings {
    pub cents: [i64; 2],
    pub is_bust: [bool; 2],
}

impl Takings {
    pub fn profits(self) -> [f64; 2] {
        self.cents.map(|cents| cents as f64 / 100.0)
    }
}
