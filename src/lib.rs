//! Load a strategy, score a position, and run a tournament.
//!
//! ```
//! let joe = playgraph::Strategy::load("average-joe")?;
//! let scores = joe.score("4 4 5 3 1 4 5")?;
//! assert_eq!((scores[4].name.as_str(), scores[4].score), ("5", Some(1100.0)));
//! # Ok::<(), playgraph::Error>(())
//! ```

#![warn(missing_docs)]
// Without the window, the editor and what only it calls are unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// Each group uses only those above it. `tests/all/layers.rs` reads this list and holds them to it.
mod base;

mod engine;

mod games;

mod arena;

mod teach;

mod studio;

mod native;

#[cfg(feature = "server")]
mod server;

#[cfg(feature = "gui")]
mod window;

mod cli;

mod api;

#[cfg(test)]
mod testing;

pub use api::{MoveScore, Standing, Strategy, Tournament};
pub use base::problem::Error;
#[doc(hidden)]
pub use cli::main;
