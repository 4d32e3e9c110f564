//! Saves the work in the Lab, so that it is there again after the window is closed or killed.

mod format;
mod store;
mod stored_evolution;
#[cfg(test)]
mod tests;
mod work;

pub use store::LabStore;
pub use work::LabWork;
