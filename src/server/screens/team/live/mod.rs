//! A person's firm in a live market. It takes the whole page, and is laid out for a phone.

mod firm;
mod seat;
mod view;

pub use seat::{LiveSeat, Message};
