//! Build: the palette, the canvas, and beside them the board that shows what each edit does.

mod block_form;
mod lesson;
mod lost;
mod lost_update;
mod market;
mod market_update;
mod message;
mod missed_win;
mod outline;
mod panels;
mod reading;
mod sharing;
mod state;
mod strength;
#[cfg(test)]
mod tests;
mod update;
mod victory;

pub use block_form::UnsavedBlock;
pub use message::Message;
pub use reading::MeterReading;
pub use state::Build;
