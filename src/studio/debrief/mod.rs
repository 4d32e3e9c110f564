//! A debrief on a screen, with the buttons that print it. Any screen can hold one.

mod exhibits;
mod screen;
#[cfg(test)]
mod tests;

pub use screen::{DebriefScreen, Message, PrintFolder, Reader};
