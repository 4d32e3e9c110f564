//! The Class screen: the team's entry, the class's tournament, the revealed graphs and the team's devices.

mod dialogs;
mod entry;
mod hand_in;
mod message;
mod screen;
mod view;

pub use message::Message;
pub use screen::ClassScreen;
