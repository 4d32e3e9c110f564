//! What the hosts on a computer share: its disk, its threads and its clock.

pub mod disk;
pub mod threads;
