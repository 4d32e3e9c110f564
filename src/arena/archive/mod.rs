//! The folder that holds a tournament's results: written as it runs, resumed, and opened again.

mod csv;
mod debrief_files;
mod edition;
mod folder;
mod games;
mod json;
mod observer;
mod places;
#[cfg(feature = "server")]
mod rename;
mod rewritten;
mod run;
#[cfg(test)]
mod run_tests;
mod saved;
mod summary;
#[cfg(test)]
mod tables_tests;
#[cfg(test)]
mod tests;

pub use self::csv::Dialect;
pub use debrief_files::DebriefFile;
#[cfg(test)]
pub use folder::Folder;
pub use folder::{PAGE, STANDINGS, delete};
pub use games::GAMES;
pub use json::{RESULTS, ResultsJson};
pub use observer::AllGames;
pub use places::{place_for, results_in, results_of, workshop_of};
pub use run::{FinishedRun, OnFailure, SaveOptions, run_and_save};
pub use saved::Saved;
pub use summary::Summary;
#[cfg(feature = "server")]
pub use {
    folder::FILES,
    observer::Observer,
    places::{next_place, results_folder},
    rename::{Renaming, rename},
};
