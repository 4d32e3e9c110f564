//! Short challenges. Each is a file, bundled or in a workshop's `lessons` folder.
//! Bundled ones that follow one another are the steps of a campaign.

mod assessment;
#[cfg(test)]
mod campaign_tests;
mod file;
mod goal;
mod lesson;
mod patch;
mod sections;
mod stars;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, PlayedGame};
pub use file::{all, bundled, bundled_for};
pub use lesson::{Lesson, Word};
pub use stars::count_blocks;
