//! The commands, and how the command line is read.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use super::arguments::{GameArgument, Options, PositionArguments, TournamentArguments, hidden};
use super::{analysis, assess, learn, tutorial};
use crate::arena::analysis::assessment::MOST_STAGES;
use crate::arena::archive::Dialect;
use crate::arena::schema::FileKind;
use crate::base::spelling::nearest;
use crate::base::storage::Location;

/// Build game strategies by wiring blocks, and test them in tournaments. With no command, opens the window.
#[derive(Parser)]
#[command(name = "playgraph", version)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A strategy, a tournament, saved results, a folder or a shared link to open in the window
    pub path: Option<Location>,
    #[command(flatten)]
    pub options: Options,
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
    /// Print a business tournament's debrief, its handouts and its data
    Debrief {
        /// Saved results
        #[arg(value_name = "RESULTS")]
        path: Location,
        /// Write debrief.pdf, handouts.pdf and rounds.csv here
        #[arg(long, value_name = "DIR")]
        out: Location,
        /// How to write rounds.csv
        #[arg(long, value_enum, default_value_t)]
        csv: Dialect,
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
    /// Say whether a board game is a good one: who wins, how long it lasts, and whether thinking helps
    Assess {
        /// A game's file, or a game such as hex:size=5
        game: String,
        /// How closely to look; each stage is four times the work of the one before
        #[arg(long, default_value_t = assess::USUAL_STAGES, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_STAGES)))]
        stages: u32,
    },
    /// Work out a market's equilibrium and its best common choice
    Market {
        /// A business game, such as price-war or quantity-war:firms=3, or a market's file
        game: String,
        /// A bundled scenario or a market's file, settings such as cost=3,firms=4, or both
        #[arg(long)]
        scenario: Option<String>,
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
    Analysis(analysis::Command),
    /// Let a machine learn a game, as the window's Lab does
    #[command(subcommand)]
    Learn(learn::Learn),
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
    Tutorial(tutorial::Arguments),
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

impl CommandLine {
    /// Ends the program with status 2 on wrong usage. Since a path may stand where a command does, clap misses some.
    pub fn read() -> Self {
        let mut usage = Self::command();
        if let Some((typed, meant)) = Self::misspelt_command() {
            let complaint = format!("there is no command '{typed}'. Did you mean '{meant}'?");
            usage.error(ErrorKind::InvalidSubcommand, complaint).exit();
        }
        let arguments = Self::parse();
        if let (Some(path), Some(_)) = (&arguments.path, &arguments.command) {
            usage.error(ErrorKind::ArgumentConflict, format!("'{path}' must come after the command")).exit();
        }
        arguments
    }

    /// The first word, if it is no file and nearly a command, with that command.
    fn misspelt_command() -> Option<(String, String)> {
        let typed = Self::command().ignore_errors(true).try_get_matches().ok()?.remove_one::<Location>("path")?;
        let word = typed.path().to_str()?;
        if word.contains(['.', '/', '\\']) || typed.exists() {
            return None;
        }
        let names = Self::command_names();
        let meant = nearest(word, names.iter().map(String::as_str))?;
        Some((word.to_owned(), meant.to_owned()))
    }

    pub fn command_names() -> Vec<String> {
        Self::command()
            .get_subcommands()
            .filter(|one| !one.is_hide_set())
            .map(|one| one.get_name().to_owned())
            .collect()
    }
}
