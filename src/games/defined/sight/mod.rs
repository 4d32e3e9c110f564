//! What a player sees on the board: lines, groups, corners and the way to a goal. Blocks and the coach ask it.

mod landing;
mod way;

pub use landing::{Landing, moves_of};
pub use way::Way;
