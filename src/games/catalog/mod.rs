//! Turns names into games and players.

mod breaches;
mod checking;
mod files;
mod find;
pub mod game_file;
mod games;
mod house_rules;
mod ladders;
mod likeness;
mod list;
mod loader;
pub mod market_file;
pub mod own_files;
mod own_games;
mod players;
mod strategy_game;
#[cfg(test)]
mod tests;
mod trial;
mod walk;

pub use checking::{check, check_saved};
pub use files::{has_key, is_reserved_stem, is_strategy_file, is_tournament_file, strategy_files};
pub use find::find_game;
pub use games::{bundled_games, default_game, defined_game, game, game_names, games_for, profiles, usual_games};
pub use house_rules::{HouseRules, SCRIPTS, SEARCH};
pub use ladders::{TOURNAMENTS, bundled, hoyle, ladder, rungs};
pub use likeness::way_of_playing;
pub use loader::Loader;
pub use own_games::OwnGames;
pub use players::{ENGINES, Named, Resolved, engine_with, is_engine, resolve};
pub use strategy_game::{carried_game, game_of, game_of_pin, is_path, name_for, new_strategy, pack, plays, set_game};
pub use trial::Trial;
pub use walk::{Contents, MOST_ENTRIES, Snapshot, walk};

pub use crate::engine::ability::Ability;
// The words in which reports and forms speak of a market.
pub use crate::games::business::{
    BASED_ON, DemandCurve, Dial, Economy, Label, Landmarks, RoundYardstick, Scenario, Today, Trade, Yardstick,
};
pub use crate::games::family::AnyGame;
