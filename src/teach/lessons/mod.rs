//! Short challenges. Each is a file, bundled or in a workshop's `lessons` folder.

mod file;
mod goal;
mod lesson;
#[cfg(test)]
mod tests;

pub use file::all;
pub use goal::Assessment;
pub use lesson::Lesson;
