//! How good the strategy is: the meter's history, and the tools that dig deeper.

mod analysis;
mod history;
mod state;

pub use analysis::{Analysis, AnalysisResult, Tool};
pub use history::Version;
pub use state::{Message, Strength};
