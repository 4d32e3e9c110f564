//! The screen on which a board game is invented, and tried out at once.

mod draft;
mod filing;
mod message;
mod model;
mod saving;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod update;
mod view;

pub use draft::Draft;
pub use message::{Message, Start};
pub use state::Designer;
pub use view::thumbnail;
