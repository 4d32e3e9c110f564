//! Decks that breed: each plays one game as the first player, and those that do not lose are spliced in pairs.

mod breeding;
mod fitness;
mod population;
mod round;

pub use breeding::Splice;
pub use fitness::Individual;
pub use population::{Evolution, Generation, GenerationStats, Settings};
pub use round::Round;
