//! Looking ahead in games with nothing hidden.

pub mod mcts;
pub mod solver;

use std::pin::Pin;

/// Long work that pauses after each slice, as a `dyn` handle returns it. See [`crate::base::job`].
pub type Sliced<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;
