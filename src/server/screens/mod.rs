//! What each of the server's users sees, written as the studio's screens are: a message in, a view out.

mod join;
mod leader;
mod live;
mod projector;
mod report_and_show;
mod results;
mod screen;
mod team;
mod versions;
mod visitor;
mod way_in;

pub use screen::{Message, Screen, message_for};
pub use visitor::{Arrival, Role, Visitor};
