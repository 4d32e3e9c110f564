//! Turns names into games and players.

mod breaches;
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
mod trial;
mod walk;

pub use files::{has_key, is_reserved_stem, is_strategy_file, is_tournament_file, strategy_files};
pub use find::find_game;
pub use games::{
    bundled_games, check, check_saved, default_game, defined_game, game, game_names, game_of, games_for, profiles,
    usual_games,
};
pub use house_rules::{HouseRules, SCRIPTS, SEARCH};
pub use ladders::{TOURNAMENTS, bundled, hoyle, ladder, rungs};
pub use likeness::way_of_playing;
pub use loader::Loader;
pub use own_games::OwnGames;
pub use players::{ENGINES, Named, Resolved, engine_with, is_engine, resolve};
pub use trial::Trial;
pub use walk::{Contents, MOST_ENTRIES, Snapshot, walk};

pub use crate::engine::ability::Ability;
// The words in which reports and forms speak of a market.
pub use crate::games::business::{
    BASED_ON, DemandCurve, Dial, Economy, Label, Landmarks, RoundYardstick, Scenario, Today, Trade, Yardstick,
};
pub use crate::games::family::AnyGame;
