//! What each of the server's users sees, written as the studio's screens are: a message in, a view out.

mod join;
mod leader;
mod projector;
mod screen;
mod team;
mod visitor;

pub use screen::{Message, Screen, message_for};
pub use visitor::{Role, Visitor};
