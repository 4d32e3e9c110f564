//! How the designer looks.

mod board_panel;
mod choices;
mod compass;
mod diagram;
mod dialogs;
mod easel;
mod parts;
mod rules_panel;
mod screen;
mod trial;

pub use parts::thumbnail;
