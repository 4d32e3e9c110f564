//! The folder that a user works in: saving without loss, settings, and who is there to play.
//!
//! All that the program keeps for itself lies in that folder too, since schools often wipe
//! the user's profile at log-off.

mod creation;
mod filing;
mod folders;
mod hand_in;
mod inbox;
pub mod markets;
pub mod naming;
mod recovery;
mod register;
mod roster;
mod scenario;
mod sent_entry;
mod settings;
mod teams;

pub use creation::{create, create_named, game_of, name_of, setup_for};
pub use filing::{Filing, Obstacle, keep_solution, last_good_version, plays_alike_in};
#[cfg(feature = "train")]
pub use folders::net_folder;
pub use folders::{
    EXAMPLES, NETS, PRINTS, around, class_folder, is_anothers, is_set_up, is_workplace, login_in, own_folder,
    personal_folder,
};
pub use hand_in::{HandIn, Sender};
pub use inbox::{Inbox, Receipt};
pub use recovery::{Autosave, Unsaved, Work};
pub use register::{Entry, Participant, Register};
pub use roster::{Group, Listed, roster};
pub use scenario::{apply_for_folder, follows_folder, in_scenario_of};
pub use sent_entry::SentEntry;
#[cfg(any(test, target_family = "wasm"))]
pub use sent_entry::Stamp;
pub use settings::Settings;
pub use teams::Team;
