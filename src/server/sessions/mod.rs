//! Runs the sessions behind the pages. Each user has a thread for all its sessions, and another for their long work.

mod directory;
mod jobs;
mod worker;

pub use directory::Sessions;
pub use worker::{Call, SessionId};
