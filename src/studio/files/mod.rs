//! Opening and saving, and the questions that keep work from being lost.

mod browser;
mod browser_view;
mod dialogs;
mod folder;
mod handing_in;
mod listing;
mod message;
mod opening;
mod own;
mod saving;
mod state;
mod steps;
#[cfg(test)]
mod tests;
mod update;
pub mod who;

pub use browser::Purpose;
pub use dialogs::bar;
pub use message::Message;
pub use own::message::News;
pub use own::upload::batch::Batch;
pub use state::Files;
