//! A tournament's results for people and for other programs.

mod csv;
mod folder;
mod html;
mod json;
mod picture;
pub mod tables;

pub use self::csv::Dialect;
pub use folder::Folder;
pub use json::{number_json, results_json};
pub use picture::save_picture;
