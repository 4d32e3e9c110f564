//! A tab's copy of the files that the browser keeps.
//!
//! The studio reads and writes at once, which a browser's storage cannot do. So each tab holds all files in memory, and
//! trades its changes with the browser as [`Piece`]s.

mod mirror;
mod piece;
mod room;
#[cfg(test)]
mod tests;

pub use mirror::Mirror;
pub use piece::{Piece, PieceKind};
