//! The games. Each folder holds one game's rules, picture and own blocks.

pub mod business;
pub mod connect_four;
pub mod dots_and_boxes;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
