//! Hoyle and its Advisors: watch it take its test, or take the same test.

mod advisor_table;
mod bench;
mod view;

pub use bench::{HoyleBench, Message};
