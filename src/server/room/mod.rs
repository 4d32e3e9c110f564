//! The room as it is now: what each team is doing, and what the leader has ordered.
//!
//! It is kept in memory only, and apart from the `Snapshot`, so that one team's edit wakes no other team's page.

mod attendance;
mod progress;
mod state;
#[cfg(test)]
mod tests;

pub use progress::Stuck;
pub use state::{Assignment, Room, RoomState, Shown, TeamState};
