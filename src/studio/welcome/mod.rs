//! A new user's first screen. It asks who they are, and the shell leads them on from there.

#[cfg(test)]
mod tests;
mod view;

pub use view::{Answer, view};
