//! What the firms earn if all stick to a simple plan: the equilibrium, or the best common choice.

mod game;
mod round;
#[cfg(test)]
mod tests;

pub use game::Yardstick;
pub use round::RoundYardstick;
