//! The bags: watch them empty, in practice games or while playing against them.

mod bench;
mod view;

pub use bench::{BagsBench, Message};
