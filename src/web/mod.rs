//! Paints views as HTML and SVG, and turns what happens in a browser into messages.
//!
//! It knows no network: a host carries each [`Patch`] to the page, and each [`Event`] back to its [`Tab`].

mod canvas;
pub mod document;
mod event;
mod ids;
mod input;
mod keys;
mod paint;
mod patch;
mod picture;
mod tab;
mod transfer;

pub use event::Event;
pub use input::Input;
pub use patch::Patch;
pub use tab::{Head, Tab, Task};
