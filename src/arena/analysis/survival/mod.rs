//! What survives? The field breeds: strategies that earn more than others become more common, generation by generation.

mod breeding;
mod encounters;
mod fates;
#[cfg(test)]
mod tests;

pub use breeding::{MOST_GENERATIONS, USUAL_GENERATIONS, breed, check_breedable};
pub use fates::{Fate, Survival};
