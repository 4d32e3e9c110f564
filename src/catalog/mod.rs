//! Turns names into games and players. Adding a game adds one line here.

mod house_rules;
mod players;

use std::sync::{Arc, LazyLock};

pub use crate::games::connect_four::solver::build_book;
pub use house_rules::{HouseRules, SCRIPTS, SEARCH};
pub use players::{Named, Resolved, engine, has_key, is_collection, is_tournament_file, resolve, strategy_files};

use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::base::yaml;
use crate::game::{Artist, OpenGame, Pictured, Rules};
use crate::games::connect_four::solver::FourSolver;
use crate::games::connect_four::{self, ConnectFour};
use crate::games::tic_tac_toe;
use crate::interpreter::BlockMaker;
use crate::player::{Consulted, Kit, Oracle, Players, Recipe};
use crate::search::solver::{Exhaustive, Solver};
use crate::strategy::check::Report;
use crate::strategy::{self, ANY_GAME, Document, Source};

/// A game, as handles that are not generic.
pub struct Entry {
    pub name: &'static str,
    pub rules: Arc<dyn Rules>,
    pub artist: Arc<dyn Artist>,
    pub players: Arc<dyn Players>,
    /// Only a game that can be solved has one.
    pub oracle: Option<Arc<dyn Oracle>>,
}

/// The first is the default.
pub fn games() -> &'static [Entry] {
    static GAMES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        vec![
            board_game("connect-four", ConnectFour, connect_four::blocks::make, |_| Arc::new(FourSolver::new(true))),
            board_game("tic-tac-toe", tic_tac_toe::TicTacToe, tic_tac_toe::blocks::make, |game| {
                Arc::new(Exhaustive::new(game))
            }),
        ]
    });
    &GAMES
}

fn board_game<G: OpenGame + Pictured>(
    name: &'static str,
    game: G,
    own_blocks: BlockMaker<G>,
    solver: fn(Arc<G>) -> Arc<dyn Solver<G>>,
) -> Entry {
    let game = Arc::new(game);
    let solver = solver(game.clone());
    Entry {
        name,
        rules: game.clone(),
        artist: game.clone(),
        players: Arc::new(Kit::new(name, game.clone(), own_blocks).with_engine().with_solver(solver.clone())),
        oracle: Some(Arc::new(Consulted { game, solver })),
    }
}

/// A solver of its own for the default game.
pub fn default_oracle(uses_book: bool) -> impl Oracle {
    Consulted { game: Arc::new(ConnectFour), solver: Arc::new(FourSolver::new(uses_book)) }
}

pub fn default_game() -> &'static Entry {
    &games()[0]
}

pub fn game(name: &str) -> Result<&'static Entry, Text> {
    let found = games().iter().find(|game| game.name == canonical(name));
    found.ok_or_else(|| with_hint(text!("unknown-game", name = name), name, games().iter().map(|game| game.name)))
}

/// The game that a strategy is for, or the default if it plays any.
pub fn game_of(document: &Document) -> Result<&'static Entry, Text> {
    if document.game == ANY_GAME { Ok(default_game()) } else { game(&document.game) }
}

/// The bundled strategies, from the weakest to the strongest, as `tournaments/ladder.yaml` lists them.
pub fn ladder() -> impl Iterator<Item = &'static Arc<Source>> {
    static STEMS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let root = yaml::parse("ladder", include_str!("../../tournaments/ladder.yaml")).expect("the ladder is valid");
        let mut reader = yaml::Reader::new("ladder");
        let players = reader.entries(Some(&root)).iter().find(|entry| entry.key == "players");
        reader.list(players.map(|entry| &entry.node)).iter().filter_map(|node| reader.text(Some(node))).collect()
    });
    STEMS.iter().filter_map(|stem| strategy::bundled::all().get(stem))
}

/// The ladder's strategies for one game, ready to play.
pub fn rungs(game: &Entry) -> impl Iterator<Item = Recipe> {
    static RECIPES: LazyLock<Vec<Recipe>> =
        LazyLock::new(|| ladder().filter_map(|source| check(source.clone()).checked).map(Recipe::Graph).collect());
    RECIPES
        .iter()
        .filter(|recipe| recipe.checked().is_some_and(|strategy| strategy.document().plays(game.name)))
        .cloned()
}

pub fn check(source: Arc<Source>) -> Report {
    strategy::check::check(source, &games().iter().map(|game| game.name).collect::<Vec<_>>())
}

impl Entry {
    pub fn title(&self) -> Text {
        Text::new(format!("game-{}", self.name))
    }

    /// A move in words, such as "column 4".
    pub fn move_in_words(&self, named: crate::game::Move) -> Text {
        Text::new(format!("move-in-{}", self.name)).with("name", self.rules.name(named))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}
