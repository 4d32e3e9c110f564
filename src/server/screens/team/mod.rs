//! A team's page: the studio, with the class as one more of its screens.

mod class;
mod games;
mod guess;
mod live;
mod room;
mod session;
mod work;

pub use session::{Message, TeamScreen};
