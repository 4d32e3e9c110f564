//! Turns names into games and players.

mod any_game;
mod breaches;
mod files;
mod house_rules;
mod ladders;
mod likeness;
mod list;
mod loader;
mod players;
mod trial;
mod walk;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

pub use crate::games::business::{BASED_ON, Dial, Economy, Scenario, Yardstick};
pub use crate::games::connect_four::solver::build_book;
pub use crate::games::dots_and_boxes::BoardSize;
#[cfg(feature = "train")]
pub use crate::games::dots_and_boxes::{DotsAndBoxes, Sheet, net};
pub use crate::games::tic_tac_toe::{Grid, TicTacToe, cards};
pub use any_game::{Ability, AnyGame};
pub use files::{has_key, is_tournament_file, strategy_files};
pub use house_rules::{HouseRules, SCRIPTS, SEARCH};
pub use ladders::{TOURNAMENTS, bundled, hoyle, ladder, rungs};
pub use likeness::way_of_playing;
pub use list::games;
pub use loader::Loader;
pub use players::{ENGINES, Named, Resolved, engine_with, is_engine, resolve};
pub use trial::Trial;
pub use walk::{Contents, MOST_ENTRIES, Snapshot, walk};

use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::engine::player::{Consulted, Oracle, PlayerSpec};
use crate::engine::strategy::check::{Checked, Report};
use crate::engine::strategy::{self, ANY_GAME, Document, Source};
use crate::games::connect_four::ConnectFour;
use crate::games::connect_four::solver::FourSolver;

/// A solver of its own, which shares no memory with the game's.
pub fn connect_four_oracle(uses_book: bool) -> impl Oracle {
    Consulted { game: Arc::new(ConnectFour), solver: Arc::new(FourSolver::new(uses_book)) }
}

pub fn default_game() -> AnyGame {
    games()[0].clone()
}

/// A name may have a scenario or a board's size after a colon.
pub fn game(name: &str) -> Result<AnyGame, Text> {
    if let Some((name, variant)) = name.split_once(':') {
        let game = game(name)?;
        return Ok(match game.has_sizes() {
            true => game.resized(BoardSize::parse(variant)?),
            false => game.under(Scenario::parse(game.trade()?, variant)?),
        });
    }
    let found = games().iter().find(|game| game.name == canonical(name).replace(['\'', '’'], ""));
    found
        .cloned()
        .ok_or_else(|| with_hint(text!("unknown-game", name = name), name, games().iter().map(|game| game.name)))
}

/// The game that a strategy is for, or the default if it plays any.
pub fn game_of(document: &Document) -> Result<AnyGame, Text> {
    if document.game == ANY_GAME { Ok(default_game()) } else { game(&document.game) }
}

/// Each game, and then each size of a board that has several.
pub fn game_names() -> Vec<&'static str> {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let sized = |game: &'static AnyGame| {
            BoardSize::all().filter(|_| game.has_sizes()).map(|size| format!("{}:{size}", game.name))
        };
        games().iter().map(|game| game.name.to_owned()).chain(games().iter().flat_map(sized)).collect()
    });
    NAMES.iter().map(String::as_str).collect()
}

pub fn check(source: Arc<Source>) -> Report {
    strategy::check::check(source, &game_names())
}

/// A bundled strategy by its stem. Each is checked only once.
fn checked_bundled(stem: &str) -> Option<&'static Checked> {
    static CHECKED: LazyLock<HashMap<&str, OnceLock<Option<Arc<Checked>>>>> =
        LazyLock::new(|| strategy::bundled::stems().map(|stem| (stem, OnceLock::new())).collect());
    CHECKED.get(stem)?.get_or_init(|| check(strategy::bundled::all()[stem].clone()).checked).as_deref()
}

/// The games that a strategy can play. `game: any` does not reach those that refuse one of its blocks.
pub fn games_for(strategy: &Arc<Checked>) -> Vec<AnyGame> {
    let spec = PlayerSpec::Graph(strategy.clone());
    games().iter().filter(|game| game.players.admit(&spec).is_ok()).cloned().collect()
}
