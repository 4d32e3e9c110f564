//! What the hosts on a computer share: its threads.

pub mod threads;
