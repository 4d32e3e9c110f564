//! What the hosts on a computer share: its disk, its processor, its threads and its language.

pub mod disk;
mod private;
pub mod processor;
pub mod system;
pub mod threads;
