//! The games. Each folder holds one game's rules, picture and own blocks.

pub mod achi;
pub mod breakthrough;
pub mod business;
pub mod catalog;
pub mod checkered;
pub mod chess;
pub mod connect_four;
pub mod dots_and_boxes;
mod nine;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
