//! The venture: firms are founded, invest ahead of their sales, and must live until those come.

mod blocks;
mod course;
mod decision;
mod firm;
mod first_offer;
mod market;
mod model;
mod notation;
mod outlook;
mod picture;
mod rules;
mod targets;
#[cfg(test)]
mod tests;

pub use blocks::make as make_block;
pub use rules::Venture;
