//! The folder that a user works in: saving without loss, settings, and who is there to play.
//!
//! All that the program keeps for itself lies in that folder too, since schools often wipe
//! the user's profile at log-off.

mod creation;
mod filing;
mod recovery;
mod roster;
mod settings;

use std::path::{Path, PathBuf};

pub use creation::create;
pub use filing::{Filing, Obstacle, last_good_version};
pub use recovery::{Autosave, Unsaved};
pub use roster::{Group, Listed, roster};
pub use settings::Settings;

/// The folder, inside a workshop's, for the strategies that teams hand in.
pub const HAND_INS: &str = "hand-ins";

/// It is made only when something is saved.
pub fn default_folder() -> PathBuf {
    let home = directories::UserDirs::new();
    home.map_or_else(|| PathBuf::from("."), |home| home.document_dir().unwrap_or(home.home_dir()).join("playgraph"))
}

fn own_folder(folder: &Path) -> PathBuf {
    folder.join(".playgraph")
}
