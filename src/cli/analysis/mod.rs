//! The commands that say how good a strategy is.

mod compare;
mod disagree;
mod json;
mod perfect_play;
mod prove;
mod survive;
mod variants;

use clap::Subcommand;

use super::arguments::{GameArgument, Options, PositionArguments, hidden};
use super::export::may_write;
use crate::arena::analysis::compare::USUAL_GAMES;
use crate::arena::analysis::knobs::USUAL_STEPS;
use crate::arena::analysis::survival::{MOST_GENERATIONS, USUAL_GENERATIONS};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::game::Seat;
use variants::GauntletArguments;

#[derive(Subcommand)]
pub enum Command {
    /// Say whether A is better than B, worse, or too close to tell
    Compare {
        /// A file, a bundled strategy or an engine
        a: String,
        /// The player to compare it with
        b: String,
        #[command(flatten)]
        game: GameArgument,
        /// How many games to play: an even number, or at tables any, which is rounded up
        #[arg(long, default_value_t = USUAL_GAMES, value_parser = clap::value_parser!(u64).range(1..=limits::GAMES))]
        games: u64,
        /// Random moves before each pair of games [default: 4, fewer in a very short game, none in a business game]
        #[arg(long)]
        opening: Option<u32>,
    },
    /// Find a game that a strategy loses, or prove that there is none
    #[command(mut_arg("scenario", hidden))]
    Prove {
        /// A file, or a bundled strategy such as average-joe
        strategy: String,
        #[command(flatten)]
        game: GameArgument,
        /// The strategy's seat: 1 starts
        #[arg(long, value_parser = clap::value_parser!(u8).range(1..=2))]
        seat: u8,
        /// The most positions to search [default: 1500000, or 20000 if the strategy searches]
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..=200_000_000))]
        positions: Option<u32>,
    },
    /// Compare a player's choices with perfect play
    #[command(mut_arg("scenario", hidden))]
    Grade {
        /// A file, a bundled strategy or an engine
        player: String,
        #[command(flatten)]
        game: GameArgument,
    },
    /// List the positions in which the coach disagrees with a strategy
    #[command(mut_arg("scenario", hidden))]
    Disagree {
        /// A file, or a bundled strategy such as average-joe
        strategy: String,
        #[command(flatten)]
        game: GameArgument,
    },
    /// Find the move that decided a finished game
    #[command(mut_arg("scenario", hidden))]
    Review {
        #[command(flatten)]
        position: PositionArguments,
    },
    /// Measure what each of a strategy's blocks is worth
    Worth(GauntletArguments),
    /// Measure a strategy's strength across one knob's range
    Sweep {
        #[command(flatten)]
        gauntlet: GauntletArguments,
        /// The knob to turn [default: the first]
        #[arg(long)]
        knob: Option<String>,
        /// How many values to try
        #[arg(long, default_value_t = USUAL_STEPS as u8, value_parser = clap::value_parser!(u8).range(2..=101))]
        points: u8,
        /// Also draw a chart, as .svg or .png
        #[arg(long, value_name = "FILE")]
        chart: Option<Location>,
    },
    /// Search for better values of a strategy's knobs
    Tune {
        #[command(flatten)]
        gauntlet: GauntletArguments,
        /// A knob to turn; may be given several times [default: all]
        #[arg(long)]
        knob: Vec<String>,
        /// Write the tuned strategy to this file, if fresh games confirm the gain
        #[arg(long, value_name = "FILE")]
        out: Option<Location>,
        /// Replace the file if it exists
        #[arg(long, requires = "out")]
        overwrite: bool,
    },
    /// Let a business field breed by profit, and show which strategies survive
    Survive {
        /// A tournament file, a folder of strategies, a bundled tournament or saved results
        #[arg(value_name = "FILE_OR_FOLDER")]
        path: Location,
        #[command(flatten)]
        game: GameArgument,
        /// The most generations; it ends sooner once the shares stop changing
        #[arg(long, default_value_t = USUAL_GENERATIONS as u16, value_parser = clap::value_parser!(u16).range(1..=MOST_GENERATIONS as i64))]
        generations: u16,
        /// Also draw a chart, as .svg or .png
        #[arg(long, value_name = "FILE")]
        chart: Option<Location>,
    },
}

pub fn run(command: Command, options: &Options) -> Result<()> {
    match command {
        Command::Compare { a, b, game, games, opening } => compare::run([&a, &b], &game, games, opening, options),
        Command::Prove { strategy, game, seat, positions } => {
            let seat = if seat == 1 { Seat::First } else { Seat::Second };
            prove::run(&strategy, &game, seat, positions, options)
        }
        Command::Grade { player, game } => perfect_play::grade(&player, &game, options),
        Command::Disagree { strategy, game } => disagree::run(&strategy, &game, options),
        Command::Review { position } => perfect_play::review(&position, options),
        Command::Survive { path, game, generations, chart } => {
            survive::run(&path, &game, generations.into(), chart.as_ref(), options)
        }
        Command::Worth(gauntlet) => variants::worth(&gauntlet, options),
        Command::Sweep { gauntlet, knob, points, chart } => {
            variants::sweep(&gauntlet, knob, points.into(), chart.as_ref(), options)
        }
        Command::Tune { gauntlet, knob, out, overwrite } => {
            if let Some(out) = &out {
                may_write(out, overwrite)?;
            }
            variants::tune(&gauntlet, &knob, out.as_ref(), options)
        }
    }
}
