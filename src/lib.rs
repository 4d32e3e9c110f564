//! Load a strategy, score a position, and run a tournament.
//!
//! ```
//! let joe = playgraph::Strategy::load("average-joe")?;
//! let scores = joe.score("4 4 5 3 1 4 5")?;
//! assert_eq!((scores[4].name.as_str(), scores[4].score), ("5", Some(1100.0)));
//! # Ok::<(), playgraph::Error>(())
//! ```

#![warn(missing_docs)]

// Each group uses only those above it. `tests/all/layers.rs` reads this list and holds them to it.
mod base;

mod engine;

mod games;

mod arena;

mod teach;

#[cfg(feature = "gui")]
mod studio;
// With no window here, the studio is there for a host in another crate.
#[cfg(not(feature = "gui"))]
#[doc(hidden)]
pub mod studio;

#[cfg(feature = "gui")]
mod web;
#[cfg(not(feature = "gui"))]
#[doc(hidden)]
pub mod web;

#[cfg(not(target_family = "wasm"))]
mod native;

#[doc(hidden)]
pub mod site;

#[cfg(feature = "server")]
mod server;

#[cfg(feature = "gui")]
mod window;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
mod api;

#[cfg(test)]
mod testing;

#[cfg(not(target_family = "wasm"))]
pub use api::{MoveScore, Standing, Strategy, Tournament};
pub use base::problem::Error;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
