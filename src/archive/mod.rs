//! The folder that holds a tournament's results: written as it runs, resumed, and opened again.

mod csv;
mod folder;
mod games;
mod json;
mod places;
mod saved;
#[cfg(test)]
mod tests;

pub use self::csv::Dialect;
pub use folder::{Folder, PAGE};
#[cfg(feature = "train")]
pub use games::GAMES;
pub use json::ResultsJson;
pub use places::{place_for, results_folder, results_in, results_of, workshop_of};
pub use saved::{Saved, Summary};
