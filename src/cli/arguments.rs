//! The arguments that several commands share.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};
use clap::{Arg, Args};

use crate::arena::archive::Dialect;
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, text};
use crate::engine::game::Move;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{ANY_GAME, Source};
use crate::games::catalog::{self, AnyGame, Named, market_file};
use crate::native::disk;

#[derive(Args)]
#[command(next_help_heading = "For every command")]
pub struct Options {
    /// Print one JSON value, and nothing else, on stdout
    #[arg(long, global = true)]
    pub json: bool,
    /// The seed of all chance [default: a tournament's own, else 0]
    #[arg(long, global = true)]
    pub seed: Option<u64>,
    /// How many threads to use; results never depend on it [default: one for each core]
    #[arg(long, global = true)]
    pub threads: Option<NonZeroUsize>,
    /// The language of messages: en or de [default: the system's]
    #[arg(long, global = true, value_parser = language)]
    pub lang: Option<Language>,
}

#[derive(Args)]
pub struct GameArgument {
    /// The game, such as hex:size=7, or a game's or a market's file [default: connect-four, unless a strategy or a tournament names its own]
    #[arg(long)]
    game: Option<String>,
    /// For a business game: a bundled scenario or a market's file, settings such as cost=3,noise=10, or both
    #[arg(long)]
    scenario: Option<String>,
}

impl GameArgument {
    /// For a command that takes the game as its own argument.
    pub fn named(game: String, scenario: Option<String>) -> Self {
        Self { game: Some(game), scenario }
    }

    /// A strategy's file plays in the scenario of its folder, as it does in the window.
    pub fn read<'a>(&self, strategies: impl IntoIterator<Item = &'a Source>) -> Result<AnyGame> {
        let strategies: Vec<&Source> = strategies.into_iter().collect();
        let usual = match strategies.iter().find(|source| source.document.game != ANY_GAME) {
            Some(source) => catalog::game_of(source)?,
            None => catalog::default_game(),
        };
        match strategies.iter().find_map(|source| source.origin.folder()) {
            Some(folder) => self.in_folder(&folder, &usual),
            None => self.in_place_of(&usual),
        }
    }

    /// Names the file of a player that cannot play the game.
    pub fn read_for(&self, players: &[PlayerSpec]) -> Result<AnyGame> {
        let game = self.read(players.iter().filter_map(|player| Some(&*player.checked()?.source)))?;
        for player in players {
            game.admit(player)?;
        }
        Ok(game)
    }

    /// For the tournament at `path`, which by itself is in the `usual` game.
    pub fn read_for_tournament(&self, path: &Location, usual: &AnyGame) -> Result<AnyGame> {
        if workshop::follows_folder(path) { self.in_folder(path, usual) } else { self.in_place_of(usual) }
    }

    fn in_folder(&self, path: &Location, usual: &AnyGame) -> Result<AnyGame> {
        let game = self.game_in_place_of(usual)?;
        let own = if self.game_has_scenario() { game.clone() } else { workshop::in_scenario_of(path, &game) };
        if self.scenario.is_some() {
            return self.in_scenario(own);
        }
        if own != game
            && let Some(scenario) = own.subtitle()
        {
            // It is only a hint, so it may be lost.
            let _ = writeln!(std::io::stderr(), "{}", text!("scenario-of-folder", name = scenario));
        }
        Ok(own)
    }

    /// Naming the usual game again keeps its scenario.
    pub fn in_place_of(&self, usual: &AnyGame) -> Result<AnyGame> {
        self.in_scenario(self.game_in_place_of(usual)?)
    }

    /// Whether `--game` has settings after a colon, or is a market's file.
    fn game_has_scenario(&self) -> bool {
        self.game.as_ref().is_some_and(|name| name.contains(':') || catalog::game(name).is_err())
    }

    fn game_in_place_of(&self, usual: &AnyGame) -> Result<AnyGame> {
        let folder = &disk::working_folder();
        let named = self.scenario.as_deref().and_then(|typed| market_file::game_named_in(typed, folder));
        Ok(match (&self.game, named) {
            (Some(name), _) if usual.is_own() && *name == usual.stem() && catalog::game(name).is_err() => {
                // The strategy's game may lie in the strategy's folder, or travel with it.
                catalog::find_game(name, folder).unwrap_or_else(|_| usual.clone())
            }
            (Some(name), _) if name != usual.name || usual.definition().is_some() => catalog::find_game(name, folder)?,
            (None, Some(named)) if usual.market().is_none() => named?,
            _ => usual.clone(),
        })
    }

    fn in_scenario(&self, game: AnyGame) -> Result<AnyGame> {
        let folder = &disk::working_folder();
        let Some(typed) = &self.scenario else { return Ok(game) };
        let own = &game.market().ok_or_else(|| text!("no-scenarios", game = game.label()))?.scenario;
        let find = |trade, name: &str| market_file::scenario(trade, name, folder);
        let base = if self.game_has_scenario() { own.clone() } else { own.base_for_line() };
        Ok(game.under(base.changed_by(typed, &find)?))
    }
}

#[derive(Args)]
pub struct PositionArguments {
    #[command(flatten)]
    game: GameArgument,
    /// The moves made, such as "4 4 5" or 445
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
}

#[derive(Args)]
pub struct TournamentArguments {
    /// A tournament file, a folder of strategies, or a bundled tournament such as league or price-war
    #[arg(value_name = "FILE_OR_FOLDER")]
    pub path: Location,
    /// Write results.json, standings.csv, report.html and games.jsonl here; the same command resumes a stopped run
    #[arg(long, value_name = "DIR")]
    pub out: Option<Location>,
    /// Start afresh, whatever results that folder holds
    #[arg(long, requires = "out")]
    pub overwrite: bool,
    /// How to write standings.csv
    #[arg(long, value_enum, default_value_t)]
    pub csv: Dialect,
    #[command(flatten)]
    pub game: GameArgument,
}

impl Options {
    pub fn threads(&self) -> Option<usize> {
        self.threads.map(NonZeroUsize::get)
    }

    pub fn seed(&self) -> Seed {
        Seed(self.seed.unwrap_or(0))
    }
}

impl PositionArguments {
    pub fn read(&self, strategy: Option<&Source>) -> Result<(AnyGame, Vec<Move>)> {
        let game = self.game.read(strategy)?;
        let moves = game.rules.read_moves(&self.moves)?;
        Ok((game, moves))
    }
}

/// A path on the command line is one on the disk.
impl ValueParserFactory for Location {
    type Parser = MapValueParser<PathBufValueParser, fn(PathBuf) -> Self>;

    fn value_parser() -> Self::Parser {
        PathBufValueParser::new().map(disk::location)
    }
}

/// The player that a name or a path on the command line stands for.
pub fn find_player(name: &str) -> Result<Named> {
    Named::find(name, &disk::working_folder())
}

/// For an option that a command shares with others, but has no use for.
pub fn hidden(option: Arg) -> Arg {
    option.hide(true)
}

fn language(code: &str) -> Result<Language, String> {
    Language::from_code(code).ok_or_else(|| "use en or de".to_owned())
}
