//! Lessons whose work is a game, and no strategy. The bundled ones are the series "Invent a game".

mod file;
mod goal;
mod lesson;
mod read_goal;
#[cfg(test)]
mod tests;

#[cfg(feature = "server")]
pub use file::folder_in;
pub use file::{FOLDER, all, bundled};
pub use lesson::{GameLesson, Judgement};

/// The key of the ordinary lesson with which the series ends.
pub const FINALE: &str = "invent-8-strategy";
