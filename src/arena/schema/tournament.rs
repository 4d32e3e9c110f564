//! A tournament file.

use serde_json::{Value, json};

use super::market;
use super::shapes::{format, list_of, merged, record, suggesting, whole, words};
use crate::arena::tournament::{FILE_KEYS, System};
use crate::base::limits;
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::{self, ENGINES, SCRIPTS, SEARCH};

pub fn file() -> Value {
    let forbidden = [SEARCH, SCRIPTS].into_iter().chain(bundled::stems()).chain(BlockLibrary::bundled().names());
    let players = list_of(suggesting(ENGINES.into_iter().chain(bundled::stems())));
    let games = whole(1, limits::GAMES);
    let keys = record(
        FILE_KEYS,
        &["players"],
        [
            format(),
            ("name", "Its name in results. The default is the file's.", words()),
            ("game", "A bundled game, or the file of a game or a market.", suggesting(catalog::game_names())),
            ("game-rules", "The game's file, if it travels with this one.", json!({"type": "object"})),
            ("scenario", "In a business game: a bundled scenario, a market's file, or settings.", market::scenario()),
            ("system", "Who meets whom.", json!({"enum": System::ALL.map(System::name)})),
            ("games", "For each pairing, or with more than two firms for each entrant.", games),
            ("opening", "Random moves before the players take over.", json!({"type": "integer", "minimum": 0})),
            ("seed", "The seed of all chance.", json!({"type": "integer", "minimum": 0})),
            ("forbid", "What entrants may not use.", list_of(suggesting(forbidden))),
            ("max-steps", "The most work that a strategy may do for one turn.", whole(1, limits::STEPS)),
            ("players", "Bundled strategies, engines, and files or folders as seen from this file.", players),
        ],
    );
    // Only a scenario or a market's file can seat more than two.
    let is_for_two =
        json!({"not": {"required": ["scenario"]}, "properties": {"game": {"enum": catalog::game_names()}}});
    merged(keys, json!({"if": is_for_two, "then": {"properties": {"games": {"multipleOf": 2}}}}))
}
