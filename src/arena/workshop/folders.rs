//! Which folder is what in a workshop.

use crate::arena::tournament::{HAND_INS, WORKSHOP_FILE};
use crate::base::paths;
use crate::base::storage::Location;
use crate::base::teams::{team_folder, workshop_above};
use crate::games::catalog::{game_file, market_file};

const OWN: &str = ".playgraph";
pub const EXAMPLES: &str = "examples";
pub const PRINTS: &str = "prints";

/// Where to work on the files of `folder`: in the team's folder or the workshop that it is a part of, or else in it.
pub fn around(folder: &Location) -> Location {
    if let Some(team) = team_folder(folder) {
        return team;
    }
    match folder.parent() {
        Some(workshop)
            if folder.ends_with(HAND_INS)
                || folder.ends_with(market_file::FOLDER)
                || holds_games(folder)
                || holds_examples(folder) =>
        {
            workshop
        }
        _ => folder.clone(),
    }
}

/// A folder of that name may also be where somebody keeps strategies.
fn holds_games(folder: &Location) -> bool {
    folder.ends_with(game_file::FOLDER)
        && !is_workplace(folder)
        && folder.yaml_files().is_ok_and(|files| !files.is_empty() && files.iter().all(game_file::is_file))
}

pub fn holds_examples(folder: &Location) -> bool {
    folder.ends_with(EXAMPLES) && folder.parent().is_some_and(|workshop| is_set_up(&workshop))
}

/// Whether it is set up for a class, as a new workshop is.
pub fn is_set_up(folder: &Location) -> bool {
    folder.join(WORKSHOP_FILE).is_file() && folder.join(HAND_INS).is_folder()
}

/// Whether someone has built strategies here, rather than only collected them.
pub fn is_workplace(folder: &Location) -> bool {
    own_folder(folder).is_folder()
}

pub fn own_folder(folder: &Location) -> Location {
    folder.join(OWN)
}

/// Who is logged in, as a file's stem, if the folder is a workshop. It may have several leaders.
pub fn login_in(folder: &Location) -> Option<String> {
    let login = folder.user().login?;
    is_set_up(folder).then(|| paths::safe_stem(&login))
}

/// For what the program keeps for one user, such as settings and unsaved work.
pub fn personal_folder(folder: &Location) -> Location {
    let own = own_folder(folder);
    login_in(folder).map(|login| own.join("users").join(login)).unwrap_or(own)
}

/// Where the Lab keeps the nets that it trains, each in a folder of its own.
pub const NETS: &str = "nets";

#[cfg(feature = "train")]
pub fn net_folder(folder: &Location, games: u64) -> Location {
    folder.join(NETS).join(games.to_string())
}

/// The folder with the class's tournament, rules and hand-ins: a team's workshop, or else this very folder.
pub fn class_folder(folder: &Location) -> Location {
    workshop_above(folder).unwrap_or_else(|| folder.to_owned())
}

/// Whether `path` is in the same workshop as the folder `own`, and belongs to a team, or to the leader, who is not
/// the one working in `own`.
pub fn is_anothers(path: &Location, own: &Location) -> bool {
    path.starts_with(&class_folder(own)) && team_folder(path) != team_folder(own)
}
