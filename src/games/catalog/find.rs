//! Finds the game that a user has named, also in a file.

use super::games::game;
use super::own_files::first_fault;
use super::{game_file, market_file};
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::games::family::AnyGame;

/// A game's or a market's file as seen from `folder`, or else a bundled game. Parameters may follow a colon.
///
/// Only for what the folder's user typed. A name from anywhere else goes to [`game`], which opens no file.
pub fn find_game(typed: &str, folder: &Location) -> Result<AnyGame, Text> {
    if game_file::has_all_rules(typed) {
        return game(typed);
    }
    match game_file::locate_with_parameters(typed, folder) {
        Some((file, parameters)) if file.is_file() && !market_file::is_file(&file) => {
            game_file::load_with(&file, parameters, &[])
        }
        located => game(typed).or_else(|cause| match (market_file::locate(typed, folder), located) {
            (Some(file), _) => market_file::load(&file).map_err(first_fault),
            (None, Some((missing, parameters))) => game_file::load_with(&missing, parameters, &[]),
            (None, None) => Err(game_file::unknown(typed, folder, cause)),
        }),
    }
}
