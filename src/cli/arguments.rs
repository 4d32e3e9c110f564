//! What the command line accepts.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};
use clap::error::ErrorKind;
use clap::{Arg, Args, CommandFactory, Parser, Subcommand};

use crate::arena::archive::Dialect;
use crate::arena::schema::FileKind;
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::spelling::nearest;
use crate::base::storage::Location;
use crate::base::text::{Language, text};
use crate::engine::game::Move;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{ANY_GAME, Source};
use crate::games::catalog::{self, AnyGame, Named, Scenario};
use crate::native::disk;

/// Build game strategies by wiring blocks, and test them in tournaments. With no command, opens the window.
#[derive(Parser)]
#[command(name = "playgraph", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A strategy, a tournament, saved results or a folder to open in the window
    pub path: Option<Location>,
    #[command(flatten)]
    pub options: Options,
}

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

#[derive(Subcommand)]
pub enum Command {
    /// Report every problem in strategies, tournaments, blocks, lessons or whole folders
    Check {
        /// Files, folders, or the names of bundled strategies and tournaments
        #[arg(required = true)]
        paths: Vec<String>,
    },
    /// Show a strategy's score for each move
    Score {
        /// A file, or a bundled strategy such as average-joe
        strategy: String,
        #[command(flatten)]
        position: PositionArguments,
        /// Also show how each score came about
        #[arg(long)]
        trace: bool,
    },
    /// Show who is to move, the legal moves and the result
    Position {
        #[command(flatten)]
        position: PositionArguments,
    },
    /// Count the ways to play 1, 2, … moves
    Perft {
        #[command(flatten)]
        position: PositionArguments,
        /// How many moves ahead to count, both sides together
        #[arg(long, value_parser = clap::value_parser!(u16).range(..=1000))]
        depth: u16,
    },
    /// Play a tournament
    Tournament(TournamentArguments),
    /// Show how each team's strategy grew from one saved tournament to the next
    Progress {
        /// Results folders, oldest first, or a workshop folder that holds them
        #[arg(required = true, value_name = "RESULTS")]
        paths: Vec<Location>,
    },
    /// Rerun a business tournament in other markets, and show how each rank holds
    WhatIf {
        /// A tournament file, a folder of strategies, a bundled tournament or saved results
        #[arg(value_name = "FILE_OR_FOLDER")]
        path: Location,
        #[command(flatten)]
        game: GameArgument,
        /// Also draw a chart, as .svg or .png
        #[arg(long, value_name = "FILE")]
        chart: Option<Location>,
    },
    /// Make a workshop folder, with house rules, examples, a folder for hand-ins and a tournament of them
    New {
        /// It is made if it is not there
        folder: Location,
        #[command(flatten)]
        game: GameArgument,
    },
    /// Start the class server, where teams hand in, see the table and play
    #[cfg(feature = "server")]
    Serve(super::serve::Serve),
    /// Ask the coach which move to make, which to avoid, and why
    #[command(mut_arg("scenario", hidden))]
    Advise {
        #[command(flatten)]
        position: PositionArguments,
        /// mcts:N or net:N, with N simulations, or perfect [default: net:70000 where there is a net, else mcts:70000]
        #[arg(long)]
        player: Option<String>,
    },
    #[command(flatten)]
    Analysis(super::analysis::Analysis),
    /// Let a machine learn a game, as the window's Lab does
    #[command(subcommand)]
    Learn(super::learn::Learn),
    /// Solve the connect-four positions on stdin, one to a line, and print each with its score, never as JSON
    Solve {
        /// Search even the positions that the opening book holds
        #[arg(long)]
        no_book: bool,
    },
    /// Build the perfect player's opening book; the same command resumes it
    #[command(hide = true)]
    Book {
        /// The book to add to
        #[arg(long, value_name = "FILE")]
        out: Location,
        /// How far into the game it reaches
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(..=14))]
        plies: u8,
        /// The memory for the search
        #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(2..=16384))]
        megabytes: u16,
    },
    /// Make and solve the positions that `grade` uses
    #[command(hide = true)]
    Exam {
        #[command(flatten)]
        game: GameArgument,
        /// How many to make
        #[arg(long, default_value_t = 1000)]
        positions: u16,
    },
    /// Draw a strategy's graph
    Draw {
        /// A file, or a bundled strategy such as average-joe
        strategy: String,
        /// Draw this part in place of the main graph
        #[arg(long)]
        part: Option<String>,
        /// A file that ends in .svg or .png
        #[arg(long, value_name = "FILE")]
        out: Location,
    },
    /// Write one file that holds a strategy and all that it uses, to hand in
    Export {
        /// A file, or a bundled strategy such as average-joe
        strategy: String,
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: Location,
        /// Replace the file if it exists
        #[arg(long)]
        overwrite: bool,
    },
    /// Make a picture tutorial and puzzles for a game, or a poster of a strategy
    Tutorial(super::tutorial::Arguments),
    /// Print the block reference
    Blocks,
    /// Print the JSON Schema of a kind of file, for a text editor
    Schema {
        /// The kind of file
        kind: FileKind,
    },
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell that is to read it
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct GameArgument {
    /// The game [default: connect-four, unless a strategy or a tournament names its own]
    #[arg(long)]
    game: Option<String>,
    /// For a business game: a bundled scenario, settings such as cost=3,noise=10, or both
    #[arg(long)]
    scenario: Option<String>,
}

impl GameArgument {
    /// A strategy's file plays in the scenario of its folder, as it does in the window.
    pub fn read<'a>(&self, strategies: impl IntoIterator<Item = &'a Source>) -> Result<AnyGame> {
        let strategies: Vec<&Source> = strategies.into_iter().collect();
        let own = strategies.iter().map(|source| &*source.document).find(|document| document.game != ANY_GAME);
        let usual = own.map_or(Ok(catalog::default_game()), catalog::game_of)?;
        match strategies.iter().find_map(|source| source.origin.folder()) {
            Some(folder) => self.in_folder(&folder, &usual),
            None => self.in_place_of(&usual),
        }
    }

    /// Names the file of a player that cannot play the game.
    pub fn read_for(&self, players: &[PlayerSpec]) -> Result<AnyGame> {
        let game = self.read(players.iter().filter_map(|player| Some(&*player.checked()?.source)))?;
        players.iter().try_for_each(|player| game.admit(player))?;
        Ok(game)
    }

    /// For the tournament at `path`, which by itself is in the `usual` game.
    pub fn read_for_tournament(&self, path: &Location, usual: &AnyGame) -> Result<AnyGame> {
        if workshop::follows_folder(path) { self.in_folder(path, usual) } else { self.in_place_of(usual) }
    }

    fn in_folder(&self, path: &Location, usual: &AnyGame) -> Result<AnyGame> {
        let game = self.in_place_of(usual)?;
        if self.scenario.is_some() || self.game.as_ref().is_some_and(|name| name.contains(':')) {
            return Ok(game);
        }
        let own = workshop::in_scenario_of(path, &game);
        if let Some(scenario) = own.scenario().filter(|_| own != game) {
            // It is only a hint, so it may be lost.
            let _ = writeln!(std::io::stderr(), "{}", text!("scenario-of-folder", name = scenario.title()));
        }
        Ok(own)
    }

    /// Naming the usual game again keeps its scenario.
    pub fn in_place_of(&self, usual: &AnyGame) -> Result<AnyGame> {
        let game = self.game.as_deref().filter(|name| *name != usual.name).map_or(Ok(usual.clone()), catalog::game)?;
        match &self.scenario {
            Some(typed) => Ok(game.under(Scenario::parse(game.trade()?, typed)?)),
            None => Ok(game.clone()),
        }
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

impl Arguments {
    /// Ends the program with status 2 on wrong usage. Since a path may stand where a command does, clap misses some.
    pub fn read() -> Self {
        let mut usage = Self::command();
        if let Some((typed, meant)) = Self::misspelt_command() {
            let complaint = format!("there is no command '{typed}'. Did you mean '{meant}'?");
            usage.error(ErrorKind::InvalidSubcommand, complaint).exit();
        }
        let arguments = Self::parse();
        if let (Some(path), Some(_)) = (&arguments.path, &arguments.command) {
            usage.error(ErrorKind::ArgumentConflict, format!("'{}' must come after the command", path)).exit();
        }
        arguments
    }

    /// The first word, if it is no file and nearly a command, with that command.
    fn misspelt_command() -> Option<(String, String)> {
        let typed = Self::command().ignore_errors(true).try_get_matches().ok()?.remove_one::<Location>("path")?;
        let word = typed.path().to_str().filter(|word| !word.contains(['.', '/', '\\']) && !typed.exists())?;
        Some((word.to_owned(), nearest(word, Self::command_names().iter().map(String::as_str))?.to_owned()))
    }

    pub fn command_names() -> Vec<String> {
        Self::command()
            .get_subcommands()
            .filter(|one| !one.is_hide_set())
            .map(|one| one.get_name().to_owned())
            .collect()
    }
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
        Ok((game.clone(), game.rules.read_moves(&self.moves)?))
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
