//! The strategy editor, with no window: a document, its undo steps, the graph on the canvas, and gestures.

mod acts;
mod adding;
mod camera;
pub mod change;
pub mod clipboard;
mod commands;
mod context;
mod edit;
mod editing;
mod face;
mod finished;
mod gesture;
#[cfg(test)]
mod gesture_tests;
mod grouping;
mod keys;
pub mod knobs;
mod merge;
pub mod missed_win;
mod navigation;
mod outline;
mod parts;
mod pattern_words;
mod picture;
mod placing;
mod pointing;
pub mod probe;
mod state;
#[cfg(test)]
mod tests;
pub mod tips;
mod trail;
mod undo;
#[cfg(test)]
mod undo_tests;
mod wiring;
mod world;

pub use camera::Camera;
pub use commands::{Command, Heading};
pub use edit::{Edit, Property};
pub use merge::merge;
pub use outline::{OutlineEntry, outline_in_words};
pub use pattern_words::{brush_name, square_in_words};
pub use state::Editor;
pub use trail::TrailEntry;
