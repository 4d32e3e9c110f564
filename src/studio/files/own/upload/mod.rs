//! Takes in what the user chooses or drops in a browser: files, folders and zips.
//!
//! `arrival` gathers the pieces into a `batch`. `import` adds that to the user's folder and replaces nothing there.

pub mod arrival;
pub mod batch;
mod files;
mod import;
mod records;
mod strategies;
mod summary;
#[cfg(test)]
mod tests;

pub(super) use import::import;
