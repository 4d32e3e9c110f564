//! A search tree to look around in: events go in, and a scene comes out.

mod layout;
mod paint;
mod query;
mod slow;
mod state;
#[cfg(test)]
mod tests;
mod world;

pub use query::{Query, Way};
pub use slow::{Slow, Stage};
pub use state::{Explorer, Limits};
