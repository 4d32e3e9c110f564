//! A class: its teams, its secrets, who may do what, and its files.

mod ended;
mod entry;
mod entry_files;
mod files;
mod home;
mod live;
mod live_files;
mod membership;
#[cfg(test)]
mod membership_tests;
mod model;
mod names;
mod store;
mod study;
mod team;
mod team_folder;
#[cfg(test)]
mod tests;
mod upgrade;

pub use ended::{CodeEnd, KeyEnd};
pub use entry::{Accepted, Entry, EntryStatus, Requirements};
pub use home::{Opened, open};
pub use live::LiveShown;
pub use membership::{Admission, JoinForm, StudyGames};
pub use model::Class;
pub use store::Store;
pub use study::{ADVISED_PHASE, Study, StudyGame};
pub use team::{Team, TeamId, User, seconds_now};
