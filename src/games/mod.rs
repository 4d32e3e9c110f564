//! The games. Each folder holds one game's rules, picture and own blocks.

pub mod business;
pub mod connect_four;
#[cfg(test)]
mod tests;
pub mod tic_tac_toe;
