//! Turns names into games and players. Adding a game adds one line here.

mod entry;
mod house_rules;
mod players;

use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

pub use crate::games::business::{Dial, Economy, Scenario, Yardstick};
pub use crate::games::connect_four::solver::build_book;
pub use crate::games::dots_and_boxes::BoardSize;
#[cfg(feature = "train")]
pub use crate::games::dots_and_boxes::{DotsAndBoxes, Sheet, net};
pub use crate::games::tic_tac_toe::{Grid, TicTacToe, cards};
pub use entry::Entry;
pub use house_rules::{HouseRules, SCRIPTS, SEARCH};
pub use players::{
    Named, Resolved, engine, engine_with, has_key, is_collection, is_tournament_file, resolve, strategy_files,
};

use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::base::yaml;
use crate::games::achi::Achi;
use crate::games::breakthrough::Breakthrough;
use crate::games::business::Trade;
use crate::games::checkered;
use crate::games::chess::Chess;
use crate::games::connect_four::solver::FourSolver;
use crate::games::connect_four::{self, ConnectFour};
use crate::games::tic_tac_toe;

use crate::player::{Consulted, Kit, Oracle, Recipe};

use crate::strategy::check::{Checked, Report};
use crate::strategy::{self, ANY_GAME, Document, Source};

pub static TOURNAMENTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tournaments");

/// The first is the default.
pub fn games() -> &'static [Entry] {
    static GAMES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        vec![
            Entry::board_game(
                Kit::new("connect-four", Arc::new(ConnectFour), connect_four::blocks::make)
                    .with_solver(Some(Arc::new(FourSolver::new(true)))),
            ),
            Entry::small_game("tic-tac-toe", TicTacToe::Usual, tic_tac_toe::blocks::make),
            Entry::small_game("lose-tic-tac-toe", TicTacToe::Lose, tic_tac_toe::blocks::make),
            Entry::small_game("achi", Achi, |_, _| None),
            Entry::dots_and_boxes(BoardSize::USUAL),
            Entry::board_game(Kit::new("breakthrough", Arc::new(Breakthrough), checkered::blocks::make)),
            Entry::board_game(Kit::new("chess", Arc::new(Chess), checkered::blocks::make)),
            Entry::business_game("price-war", Scenario::standard(Trade::Prices)),
            Entry::business_game("prisoners-dilemma", Scenario::standard(Trade::Dilemma)),
        ]
    });
    &GAMES
}

/// A solver of its own for the default game.
pub fn default_oracle(uses_book: bool) -> impl Oracle {
    Consulted { game: Arc::new(ConnectFour), solver: Arc::new(FourSolver::new(uses_book)) }
}

pub fn default_game() -> &'static Entry {
    &games()[0]
}

/// A name may have a scenario or a board's size after a colon.
pub fn game(name: &str) -> Result<&'static Entry, Text> {
    if let Some((name, variant)) = name.split_once(':') {
        let game = game(name)?;
        return Ok(match game.size {
            Some(_) => game.resized(BoardSize::parse(variant)?),
            None => game.under(Scenario::parse(game.trade()?, variant)?),
        });
    }
    let found = games().iter().find(|game| game.name == canonical(name).replace(['\'', '’'], ""));
    found.ok_or_else(|| with_hint(text!("unknown-game", name = name), name, games().iter().map(|game| game.name)))
}

/// The game that a strategy is for, or the default if it plays any.
pub fn game_of(document: &Document) -> Result<&'static Entry, Text> {
    if document.game == ANY_GAME { Ok(default_game()) } else { game(&document.game) }
}

/// A game's bundled strategies, as its bundled tournament lists them. The board games' go from the weakest to the strongest.
pub fn ladder(game: &Entry) -> impl Iterator<Item = &'static Arc<Source>> + use<> {
    rungs_of(game).map(|strategy| &strategy.source)
}

/// Those, and Hoyle where it can learn.
pub fn bundled(game: &Entry) -> impl Iterator<Item = &'static Arc<Source>> + use<> {
    ladder(game).chain(game.advisors.is_some().then(hoyle))
}

pub fn hoyle() -> &'static Arc<Source> {
    &strategy::bundled::all()["hoyle"]
}

/// The ladder, ready to play.
pub fn rungs(game: &Entry) -> impl Iterator<Item = Recipe> + use<> {
    rungs_of(game).cloned().map(Recipe::Graph)
}

/// A game with no bundled tournament of its own has those of the default game's strategies that play any.
fn rungs_of(game: &Entry) -> impl Iterator<Item = &'static Arc<Checked>> + use<> {
    static LADDERS: LazyLock<Vec<OnceLock<Vec<Arc<Checked>>>>> =
        LazyLock::new(|| games().iter().map(|_| OnceLock::new()).collect());
    let (name, place) = (game.name, games().iter().position(|known| known.name == game.name).unwrap_or(0));
    let file =
        || [name, "ladder"].iter().find_map(|stem| TOURNAMENTS.get_file(format!("{stem}.yaml"))?.contents_utf8());
    LADDERS[place]
        .get_or_init(|| listed_in(file().unwrap_or_default()))
        .iter()
        .filter(move |strategy| strategy.document().plays(name))
}

fn listed_in(tournament: &str) -> Vec<Arc<Checked>> {
    let (root, mut reader) =
        (yaml::parse("", tournament).expect("a bundled tournament is valid"), yaml::Reader::new(""));
    let players = reader.entries(Some(&root)).iter().find(|entry| entry.key == "players");
    let stems = reader.list(players.map(|entry| &entry.node)).iter().filter_map(|node| reader.text(Some(node)));
    stems.filter_map(|stem| check(strategy::bundled::all().get(&stem)?.clone()).checked).collect()
}

pub fn check(source: Arc<Source>) -> Report {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let sized = |game: &'static Entry| {
            BoardSize::all().filter(|_| game.size.is_some()).map(|size| format!("{}:{size}", game.name))
        };
        games().iter().map(|game| game.name.to_owned()).chain(games().iter().flat_map(sized)).collect()
    });
    strategy::check::check(source, &NAMES.iter().map(String::as_str).collect::<Vec<_>>())
}
