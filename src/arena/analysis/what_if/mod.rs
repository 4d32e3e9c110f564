//! Would it still win? The same firms meet again in other markets, with other luck and among other rivals.

mod case;
mod markets;
mod profits;
mod rerun;
mod resampling;
mod tables;

pub use case::{Case, Rank, WhatIf};
pub use rerun::rerun;
