//! The editor and every screen, with no toolkit: a message goes in, and a view of plain data comes out.
//!
//! A host starts a [`shell::Studio`], paints its views, sends it messages, and carries out its effects.

pub mod assessment;
pub mod board;
mod build;
mod campaign;
mod class;
pub mod debrief;
mod designer;
pub mod desk;
pub mod editor;
pub mod explorer;
pub mod face_picker;
mod files;
pub mod game_chooser;
pub mod game_in_progress;
mod game_lesson;
pub mod graph;
pub mod guides;
pub mod host;
mod how_to_play;
mod lab;
mod lessons;
pub mod links;
pub mod play;
mod preferences;
pub mod reply;
pub mod request;
pub mod running;
pub mod scenario;
pub mod section;
pub mod shell;
pub mod shortcut;
pub mod take_home;
#[cfg(test)]
pub(crate) mod testing;
pub mod tournament;
pub mod versions;
pub mod view;
mod welcome;
