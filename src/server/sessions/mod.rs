//! Runs the sessions behind the pages. Each user has a thread for all its sessions, and their jobs take turns at the cores.

mod directory;
mod fair_queue;
mod jobs;
mod protocol;
mod session;
#[cfg(test)]
mod tests;
mod turns;
mod worker;

pub use directory::{Inbox, Sessions};
pub use protocol::{Call, Connection, Notice, Outgoing, Owner, SessionId};
