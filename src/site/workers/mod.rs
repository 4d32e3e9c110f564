//! Further workers, which play a long tournament's games on the other cores.
//!
//! All that is decided about them is here. `players.js` only carries out the orders, and `player.js` is such a worker.

mod crew;
mod pool;
#[cfg(test)]
mod tests;

pub use pool::{Device, Pool};
