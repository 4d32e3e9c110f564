//! The leader's page: the room at a glance, and all that only the leader can do.

mod cards;
mod deletion;
mod dialogs;
mod invitation;
mod live;
mod message;
mod sending;
mod settings;
mod state;
mod status;
mod study;
mod team_details;
mod thumbnails;
mod tournament;
mod update;
mod view;

pub use message::Message;
pub use state::Leader;
