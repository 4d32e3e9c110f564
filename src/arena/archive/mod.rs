//! The folder that holds a tournament's results: written as it runs, resumed, and opened again.

mod csv;
mod edition;
mod folder;
mod games;
mod json;
mod observer;
mod places;
mod rename;
mod run;
#[cfg(test)]
mod run_tests;
mod saved;
mod summary;
#[cfg(test)]
mod tests;

pub use self::csv::Dialect;
#[cfg(test)]
pub use folder::Folder;
pub use folder::{FILES, PAGE, STANDINGS};
#[cfg(feature = "train")]
pub use games::GAMES;
pub use json::ResultsJson;
pub use observer::{AllGames, Observer};
pub use places::{next_place, place_for, results_folder, results_in, results_of, workshop_of};
pub use rename::{Renaming, rename};
pub use run::{FinishedRun, OnFailure, SaveOptions, run_and_save};
pub use saved::Saved;
pub use summary::Summary;
