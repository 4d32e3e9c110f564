//! The games. Each folder holds one game's rules, picture and own blocks, and in `family.rs` what it registers.

pub mod achi;
pub mod breakthrough;
pub mod business;
pub mod catalog;
pub mod checkered;
pub mod chess;
pub mod connect_four;
pub mod defined;
pub mod dots_and_boxes;
pub mod family;
mod nine;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
mod upright;
