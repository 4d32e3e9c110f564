//! The projector's page. It only watches, and is drawn as one slide that grows with the screen.

mod live;
mod lobby;
mod market;
mod replay;
mod screen;
mod slide;
mod view;

pub use screen::{Message, Projector};
