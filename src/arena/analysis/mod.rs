//! Is a strategy any good? Each tool here answers by playing or by solving, and says it in a pupil's words.
//!
//! An answer of `None` means that the job was cancelled.

pub mod compare;
pub mod disagreement;
pub mod exam;
mod gauntlet;
pub mod grade;
pub mod knobs;
mod marks;
pub mod meter;
pub mod progress;
pub mod prove;
pub mod review;
#[cfg(test)]
mod tests;
pub mod what_if;
pub mod worth;

pub use gauntlet::Gauntlet;
pub use marks::{Estimate, Marks, Unit};

use std::sync::Arc;

use crate::base::problem::Result;

use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Source};
use crate::games::catalog;

/// The strategy with a change, as if it were in the same file.
pub fn altered(strategy: &Checked, change: impl FnOnce(&mut Document)) -> Result<PlayerSpec> {
    let mut document = strategy.document().clone();
    change(&mut document);
    catalog::check(Arc::new(Source::new(strategy.source.origin.clone(), Arc::new(document))))
        .into_checked()
        .map(PlayerSpec::Graph)
}
