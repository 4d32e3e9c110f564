//! What the hosts on a computer share: its disk, its processor and its threads.

pub mod disk;
mod private;
pub mod processor;
pub mod threads;
