//! A class with no server. The leader's link sets it up, and teams answer with links of their own.
//!
//! The Tournament screen collects those, since the window can do that too.

mod handing_in;
mod invitation;
mod inviting;
mod member;
mod parts;
mod stored;
#[cfg(test)]
mod tests;

pub use member::{Class, Message};
