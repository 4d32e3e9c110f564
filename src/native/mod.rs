//! What the hosts on a computer share: its disk and its threads.

pub mod disk;
mod private;
pub mod threads;
