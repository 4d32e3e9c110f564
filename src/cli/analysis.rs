//! The commands that say how good a strategy is.

use clap::Subcommand;
use serde_json::{Value, json};

use super::arguments::{GameArgument, Options, find_player, hidden};
use super::export::may_write;
use super::terminal::with_progress;
use super::trial::{self, Trial, estimate_json};
use crate::arena::analysis::compare::{self, Verdict};
use crate::arena::analysis::grade::{self, Mistakes};
use crate::arena::analysis::prove::{self, Proof};
use crate::arena::analysis::{knobs, review};
use crate::arena::tournament::Setup;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::base::{limits, number};
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog;

#[derive(Subcommand)]
pub enum Analysis {
    /// Say whether A is better than B, worse, or too close to tell
    Compare {
        /// A file, a bundled strategy or an engine
        a: String,
        /// The player to compare it with
        b: String,
        #[command(flatten)]
        game: GameArgument,
        /// How many games to play, an even number
        #[arg(long, default_value_t = compare::USUAL_GAMES, value_parser = clap::value_parser!(u64).range(1..=limits::GAMES))]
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
        position: super::arguments::PositionArguments,
    },
    /// Measure what each of a strategy's blocks is worth
    Worth(Trial),
    /// Measure a strategy's strength across one knob's range
    Sweep {
        #[command(flatten)]
        trial: Trial,
        /// The knob to turn [default: the first]
        #[arg(long)]
        knob: Option<String>,
        /// How many values to try
        #[arg(long, default_value_t = knobs::USUAL_STEPS as u8, value_parser = clap::value_parser!(u8).range(2..=101))]
        points: u8,
        /// Also draw a chart, as .svg or .png
        #[arg(long, value_name = "FILE")]
        chart: Option<Location>,
    },
    /// Search for better values of a strategy's knobs
    Tune {
        #[command(flatten)]
        trial: Trial,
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
}

pub fn run(command: Analysis, options: &Options) -> Result<()> {
    match command {
        Analysis::Compare { a, b, game, games, opening } => run_compare([a, b], &game, games, opening, options),
        Analysis::Prove { strategy, game, seat, positions } => {
            run_prove(&strategy, &game, Seat::BOTH[usize::from(seat - 1)], positions, options)
        }
        Analysis::Grade { player, game } => run_grade(&player, &game, options),
        Analysis::Disagree { strategy, game } => {
            super::advise::disagree(find_player(&strategy)?.checked()?, &game, options)
        }
        Analysis::Review { position } => {
            let (game, moves) = position.read(None)?;
            let Some(review) =
                with_progress(options, |job| crate::base::job::finish(review::review(&game, &moves, job)))?
            else {
                return Ok(());
            };
            let turn = if let review::Review::Turned(slip, _) = &review { slip_json(&game, slip) } else { Value::Null };
            let name = |seat: Seat| game.seat_in_words(seat).to_string();
            options.answer(
                || json!({"turning_point": turn}),
                || {
                    [review.in_words(&game, name)]
                        .into_iter()
                        .chain(review::plain_mistake(&game, &moves, Some(&review)))
                        .map(|line| format!("{line}\n"))
                        .collect()
                },
            )
        }
        Analysis::Worth(trial) => trial::worth(&trial, options),
        Analysis::Sweep { trial, knob, points, chart } => {
            trial::sweep(&trial, knob, points.into(), chart.as_ref(), options)
        }
        Analysis::Tune { trial, knob, out, overwrite } => {
            out.as_ref().map(|out| may_write(out, overwrite)).transpose()?;
            trial::tune(&trial, &knob, out.as_ref(), options)
        }
    }
}

fn run_compare(
    names: [String; 2],
    game: &GameArgument,
    games: u64,
    opening: Option<u32>,
    options: &Options,
) -> Result<()> {
    let specs = [find_player(&names[0])?.spec()?, find_player(&names[1])?.spec()?];
    let usual = compare::usual_setup(&game.read_for(&specs)?, options.seed());
    let setup = Setup { games: Setup::even_games(games)?, opening: opening.unwrap_or(usual.opening), ..usual };
    let Some(found) = with_progress(options, |job| crate::base::job::finish(compare::compare(&setup, specs, job)))?
    else {
        return Ok(());
    };
    let verdict = match found.verdict {
        Verdict::Better => "better",
        Verdict::Worse => "worse",
        Verdict::Undecided => "undecided",
    };
    let json = || {
        let mut answer = json!({
            "won": found.tally.won, "drawn": found.tally.drawn, "lost": found.tally.lost, "distinct": found.distinct,
            "verdict": verdict, "share": found.tally.share(),
            "interval": found.interval.map(|interval| [interval.low, interval.high]),
        });
        if let Some(profits) = found.profits {
            (answer["profit"], answer["profit_margin"]) = (json!(profits.in_duel), json!(profits.margin));
            answer["lead_in_field"] = estimate_json(profits.lead_in_field);
        }
        answer
    };
    let lines = [found.headline()].into_iter().chain(found.details());
    options.answer(json, || lines.map(|line| format!("{line}\n")).collect())
}

fn run_prove(name: &str, game: &GameArgument, seat: Seat, positions: Option<u32>, options: &Options) -> Result<()> {
    let strategy = find_player(name)?.checked()?;
    let game = game.read_for(&[PlayerSpec::Graph(strategy.clone())])?;
    let budget = positions.map_or(prove::usual_budget(&strategy), |positions| positions as usize);
    let Some(proof) =
        with_progress(options, |job| crate::base::job::finish(prove::prove(&game, &strategy, seat, budget, job)))?
    else {
        return Ok(());
    };
    let (verdict, moves, is_shortest) = match &proof {
        Proof::NeverLoses { .. } => ("never-loses", Vec::new(), false),
        Proof::CanLose { moves, is_shortest } => ("can-lose", game.rules.names(moves), *is_shortest),
        Proof::Unknown { .. } => ("unknown", Vec::new(), false),
    };
    let forfeits = matches!(&proof, Proof::CanLose { moves, .. } if game.rules.position(moves).outcome.is_none());
    options.answer(
        || json!({"verdict": verdict, "moves": moves, "shortest": is_shortest, "forfeits": forfeits}),
        || format!("{}\n{}", proof.in_words(&game), moves.join(" ")),
    )
}

fn slip_json(game: &catalog::AnyGame, slip: &review::Slip) -> Value {
    let [played, better] = [slip.played, slip.better].map(|named| game.rules.name(named));
    json!({"kind": slip.kind.name(), "moves": game.rules.names(&slip.before), "played": played, "better": better})
}

fn run_grade(name: &str, game: &GameArgument, options: &Options) -> Result<()> {
    let spec = find_player(name)?.spec()?;
    let game = game.read_for(std::slice::from_ref(&spec))?;
    let Some(grade) =
        with_progress(options, |job| crate::base::job::finish(grade::grade(&game, &spec, options.seed(), job)))?
    else {
        return Ok(());
    };
    let remedies = |mistakes: &Mistakes| -> Vec<&str> {
        let fits = |name: &&str| BlockLibrary::bundled().get(name).is_some_and(|block| game.allows(block));
        mistakes.example.kind.remedies().iter().copied().filter(fits).collect()
    };
    let as_json = |mistakes: &Mistakes| {
        let mut kind = slip_json(&game, &mistakes.example);
        (kind["count"], kind["blocks"]) = (json!(mistakes.count), json!(remedies(mistakes)));
        kind
    };
    let in_words = |mistakes: &Mistakes| {
        let slip = &mistakes.example;
        let example =
            say!("grade-example", moves = game.rules.names(&slip.before).join(" "), slip = slip.in_words(&game));
        format!(
            "\n{} × {}\n  {example}\n  {} {}\n",
            mistakes.count,
            slip.kind.title(),
            say!("grade-remedies"),
            remedies(mistakes).join(", ")
        )
    };
    let json = || {
        json!({
            "positions": grade.positions, "accuracy": grade.accuracy(),
            "mistakes": grade.mistakes.iter().map(as_json).collect::<Vec<_>>(),
        })
    };
    let head = [format!("{} {}\n", number::percent(grade.accuracy()), grade.in_words())]
        .into_iter()
        .chain(grade.failures_in_words().map(|line| format!("{line}\n")));
    options.answer(json, || head.chain(grade.mistakes.iter().map(in_words)).collect())
}
