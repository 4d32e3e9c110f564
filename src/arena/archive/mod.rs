//! The folder that holds a tournament's results: written as it runs, resumed, and opened again.

mod csv;
mod edition;
mod folder;
mod games;
mod json;
mod places;
mod rename;
mod saved;
mod summary;
#[cfg(test)]
mod tests;

pub use self::csv::Dialect;
pub use folder::{FILES, Folder, PAGE, STANDINGS};
#[cfg(feature = "train")]
pub use games::GAMES;
pub use json::ResultsJson;
pub use places::{next_place, place_for, results_folder, results_in, results_of, workshop_of};
pub use rename::{Renaming, rename};
pub use saved::Saved;
pub use summary::Summary;
