//! A person's firm in a live market. It takes the whole page, and is laid out for a phone.

mod firm;
mod message;
mod result;
mod seat;
mod view;

pub use message::Message;
pub use seat::LiveSeat;
