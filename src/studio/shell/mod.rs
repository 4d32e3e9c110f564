//! The frame around the screens. It passes messages to them, and grants their requests.

mod activity;
mod browser;
#[cfg(test)]
mod face_tests;
mod folder;
mod game_lessons;
mod games;
mod inventing;
mod keys;
mod links;
mod message;
mod open_strategy;
mod own_face;
mod place;
mod playing;
mod progress;
mod requests;
#[cfg(any(test, target_family = "wasm"))]
mod site;
mod state;
#[cfg(test)]
mod tests;
mod update;
mod upkeep;
mod upload;
mod view;
mod welcoming;

pub use super::build::MeterReading;
pub use activity::Activity;
pub use message::Message;
pub use state::{SMALLEST_SIZE, Studio};
pub use view::Additions;
