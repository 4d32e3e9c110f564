//! The leader's tab for live play.

mod aftermath;
mod message;
mod panel;
mod running;
mod seating;
mod shock;
mod start;
mod view;

pub use message::Message;
pub use panel::LivePanel;
