//! The folder that a user works in: saving without loss, settings, and who is there to play.
//!
//! All that the program keeps for itself lies in that folder too, since schools often wipe
//! the user's profile at log-off.

mod creation;
mod filing;
mod recovery;
mod roster;
mod scenario;
mod settings;
pub mod versions;

use std::path::{Path, PathBuf};

use crate::base::store;
use crate::tournament::{HAND_INS, WORKSHOP_FILE};
pub use creation::{create, game_of, setup_for, why_left_out};
pub use filing::{Filing, Obstacle, hand_in, keep_solution, last_good_version, plays_alike_in};
pub use recovery::{Autosave, Unsaved, Work};
pub use roster::{Group, Listed, roster};
pub use scenario::{apply_for_folder, follows_folder, in_scenario_of};
pub use settings::Settings;

const OWN: &str = ".playgraph";
const EXAMPLES: &str = "examples";
pub const PRINTS: &str = "prints";

/// It is made only when something is saved.
pub fn default_folder() -> PathBuf {
    let home = directories::UserDirs::new();
    home.map_or_else(|| PathBuf::from("."), |home| home.document_dir().unwrap_or(home.home_dir()).join("playgraph"))
}

/// The workshop that a folder of hand-ins or examples belongs to. Any other folder is one itself.
pub fn around(folder: &Path) -> &Path {
    folder.parent().filter(|_| folder.ends_with(HAND_INS) || holds_examples(folder)).unwrap_or(folder)
}

pub fn holds_examples(folder: &Path) -> bool {
    folder.ends_with(EXAMPLES) && folder.parent().is_some_and(is_set_up)
}

/// Whether it is set up for a class, as [`create`] does.
pub fn is_set_up(folder: &Path) -> bool {
    folder.join(WORKSHOP_FILE).is_file() && folder.join(HAND_INS).is_dir()
}

/// Whether someone has built strategies here, rather than only collected them.
pub fn is_workplace(folder: &Path) -> bool {
    own_folder(folder).is_dir()
}

pub fn own_folder(folder: &Path) -> PathBuf {
    folder.join(OWN)
}

/// Who is logged in, as a file's stem, if the folder is set up for a class. Then all of them may be working in it.
fn login_in(folder: &Path) -> Option<String> {
    let user =
        ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok().filter(|user| !user.is_empty()));
    user.filter(|_| is_set_up(folder)).map(|user| store::safe_stem(&user))
}

/// For what the program keeps for one user, such as settings and unsaved work.
pub fn personal_folder(folder: &Path) -> PathBuf {
    let own = own_folder(folder);
    login_in(folder).map(|login| own.join("users").join(login)).unwrap_or(own)
}

/// Where the Lab keeps the nets that it trains, each in a folder of its own.
const NETS: &str = "nets";

#[cfg(feature = "train")]
pub fn net_folder(folder: &Path, games: u64) -> PathBuf {
    folder.join(NETS).join(games.to_string())
}
