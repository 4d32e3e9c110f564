//! Charts, laid out by plotters and kept as scenes.

mod axes;
mod backend;
mod band;
mod bars;
mod lines;

pub use axes::round_marks;
pub use band::Band;
pub use bars::{Bar, histogram, outcomes, outcomes_height};
pub use lines::{Line, LineChart};
