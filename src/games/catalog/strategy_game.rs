//! The game that a strategy's file names, and how a file names one.

use std::sync::Arc;

use super::find::find_game;
use super::game_file;
use super::games::{default_game, game};
use super::own_files::first_fault;
use super::own_games::OwnGames;
use crate::base::problem::{Error, Result};
use crate::base::spelling::nearest;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::base::{paths, yaml};
use crate::engine::ability::GameProfile;
use crate::engine::strategy::{self, ANY_GAME, Document, Source};
use crate::games::family::AnyGame;

/// The game that a strategy is for, or the default if it plays any.
pub fn game_of(source: &Source) -> Result<AnyGame, Text> {
    game_in(&source.document, source.origin.folder().as_ref())
}

/// Whether it is for any game, or for one of this family. Its blocks may still not fit.
pub fn plays(source: &Source, game: &AnyGame) -> bool {
    source.document.game == ANY_GAME || game_of(source).is_ok_and(|own| own.name == game.name)
}

/// With no folder, or with rules that it carries, no file is opened.
fn game_in(document: &Document, folder: Option<&Location>) -> Result<AnyGame, Text> {
    match (&document.game_rules, folder) {
        _ if document.game == ANY_GAME => Ok(default_game()),
        (Some(rules), _) => carried_game(&document.game, rules),
        (None, Some(folder)) => find_game(&document.game, folder),
        (None, None) => game(&document.game),
    }
}

/// For the checker. `None` leaves a market or a mistyped `any` to its own list of names.
pub(super) fn profile_for(document: &Document, folder: Option<&Location>) -> Option<Result<GameProfile, Text>> {
    match game_in(document, folder) {
        Ok(game) => game.market().is_none().then(|| Ok(game.profile.clone())),
        Err(_) if nearest(&document.game, [ANY_GAME]).is_some() => None,
        Err(cause) => Some(Err(cause)),
    }
}

/// Whether a game's name could lead to a file outside the folders for games.
pub fn is_path(name: &str) -> bool {
    !game_file::has_all_rules(name)
        && (name.contains(['/', '\\']) || name.split(':').any(|part| paths::is_yaml(part.trim())))
}

/// The game of a pin. Pins may come from anywhere, so theirs is never a path.
pub fn game_of_pin(name: &str, source: &Source) -> Result<AnyGame, Text> {
    match source.origin.folder() {
        Some(folder) if !is_path(name) => find_game(name, &folder),
        _ => game(name),
    }
}

/// The game in a file's `game-rules`.
pub fn carried_game(name: &str, rules: &yaml::Node) -> Result<AnyGame, Text> {
    let without_place = |mut error: Error| {
        // The lines are those of the rules once they are written out again.
        for problem in &mut error.problems {
            (problem.file, problem.line) = (Some(strategy::GAME_RULES.to_owned()), None);
        }
        first_fault(error)
    };
    game_file::read(name, &yaml::write::to_string(rules)).map_err(without_place)
}

/// How a file in `folder` names a game: its `game`, and its `game-rules` where no name would find these very rules.
pub fn name_for(game: &AnyGame, folder: Option<&Location>) -> (String, Option<yaml::Node>) {
    if game.definition().is_none() {
        return (game.name_in_files(), None);
    }
    let bundled = (!game.is_own()).then(|| game.name_in_files());
    let found = match folder {
        Some(folder) => {
            let is_found = |name: &String| find_game(name, folder).is_ok_and(|found| found == *game);
            bundled.filter(is_found).or_else(|| OwnGames::of(folder).file_of(game).map(Location::stem).filter(is_found))
        }
        None => bundled,
    };
    match found {
        Some(name) if name != ANY_GAME => (name, None),
        _ => (game.stem(), yaml::parse("", &game_file::to_yaml(game)).ok()),
    }
}

/// Makes it a strategy for this game, to be kept in `folder`.
pub fn set_game(document: &mut Document, game: &AnyGame, folder: Option<&Location>) {
    (document.game, document.game_rules) = match game.definition() {
        Some(_) => name_for(game, folder),
        None => (game.name.to_owned(), None),
    };
}

/// With no blocks yet.
pub fn new_strategy(name: &str, game: &AnyGame, folder: Option<&Location>) -> Document {
    let mut document = Document::new(name, game.name);
    set_game(&mut document, game, folder);
    document
}

/// The strategy with all that it uses inside, also its game's rules. So it means the same in any folder.
pub fn pack(source: &Arc<Source>) -> Result<Document> {
    let mut packed = strategy::pack(source)?;
    if let Ok(own) = game_of(source)
        && !game_in(&packed, None).is_ok_and(|elsewhere| elsewhere == own)
    {
        set_game(&mut packed, &own, None);
    }
    for name in packed.pins.iter_mut().filter_map(|pin| pin.game.as_mut()) {
        if let Ok(own) = game_of_pin(name, source)
            && !game(name).is_ok_and(|elsewhere| elsewhere == own)
        {
            *name = own.full_name();
        }
    }
    Ok(packed)
}
