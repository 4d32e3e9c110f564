//! The faces of players and teams: a mascot in a colour, drawn as a scene.

mod drawing;
mod kinds;
mod mascots;
mod parts;
mod portrait;

pub use kinds::{FaceColor, Mascot};
pub use portrait::Face;
