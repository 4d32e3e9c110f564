//! Runs the sessions behind the pages. Each user has a thread for all its sessions, and their jobs take turns at the cores.

mod directory;
mod fair_queue;
mod jobs;
#[cfg(test)]
mod memory_tests;
mod protocol;
#[cfg(test)]
mod rig;
mod session;
#[cfg(test)]
mod tests;
mod turns;
#[cfg(test)]
mod unsaved_tests;
mod worker;

pub use directory::{Inbox, Sessions};
pub use protocol::{Call, Connection, Notice, Outgoing, Owner, SessionId};
