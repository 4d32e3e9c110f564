//! What the strength meter says, for those outside Build.

use super::state::Build;
use crate::arena::analysis::Estimate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MeterReading {
    /// In a lesson, and while the strategy cannot play.
    Off,
    Measuring,
    Measured(Estimate),
}

impl Build {
    pub fn meter_reading(&self) -> MeterReading {
        let history = &self.strength.history;
        if history.share_measured().is_some() {
            return MeterReading::Measuring;
        }
        let mean = history.current().and_then(|version| version.scorecard.mean());
        mean.map_or(MeterReading::Off, MeterReading::Measured)
    }
}
