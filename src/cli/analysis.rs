//! The commands that say how good a strategy is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::arguments::{GameArgument, Options};
use super::terminal::{aligned, with_progress};
use crate::analysis::compare::{self, Verdict};
use crate::analysis::grade::{self, Mistakes};
use crate::analysis::prove::{self, Proof};
use crate::analysis::worth::{self, Effect, Worth};
use crate::analysis::{Estimate, Gauntlet, Unit, knobs, review};
use crate::base::problem::{Problem, Result};
use crate::base::text::{say, text};
use crate::base::{limits, number, store};
use crate::catalog::{self, Named};
use crate::game::Seat;
use crate::player::Recipe;
use crate::report::tables::{self, Table};
use crate::report::{PictureKind, save_figure, sections};
use crate::strategy::check::Checked;
use crate::strategy::declaration::Shelf;
use crate::strategy::{self, Origin};
use crate::tournament::Setup;

#[derive(Subcommand)]
pub enum Analysis {
    /// Say whether A is better than B, worse, or too close to tell
    Compare {
        a: String,
        b: String,
        #[command(flatten)]
        game: GameArgument,
        /// An even number
        #[arg(long, default_value_t = compare::USUAL_GAMES, value_parser = clap::value_parser!(u64).range(1..=limits::GAMES))]
        games: u64,
        /// Random moves before each pair of games [default: 4, fewer in a very short game, none in a business game]
        #[arg(long)]
        opening: Option<u32>,
    },
    /// Find a game that a strategy loses, or prove that there is none
    Prove {
        strategy: String,
        #[command(flatten)]
        game: GameArgument,
        /// The strategy's seat: 1 starts
        #[arg(long, value_parser = clap::value_parser!(u8).range(1..=2))]
        seat: u8,
        /// The most positions to search [default: 1500000, or 20000 if the strategy searches]
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..=200_000_000))]
        budget: Option<u32>,
    },
    /// Compare a player's choices with perfect play
    Grade {
        player: String,
        #[command(flatten)]
        game: GameArgument,
    },
    /// List the positions in which the coach disagrees with a strategy
    Disagree {
        strategy: String,
        #[command(flatten)]
        game: GameArgument,
    },
    /// Find the move that decided a game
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
        /// [default: the first]
        #[arg(long)]
        knob: Option<String>,
        #[arg(long, default_value_t = knobs::USUAL_STEPS as u8, value_parser = clap::value_parser!(u8).range(2..=101))]
        steps: u8,
        /// Also draw a chart, as .svg or .png
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Search for better values of a strategy's knobs
    Tune {
        #[command(flatten)]
        trial: Trial,
        /// May be given several times [default: all]
        #[arg(long)]
        knob: Vec<String>,
        /// Write the tuned strategy to this new file, if fresh games confirm the gain
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct Trial {
    strategy: String,
    #[command(flatten)]
    game: GameArgument,
    /// An opponent; may be given several times [default: the bundled strategies that do not search]
    #[arg(long, value_name = "PLAYER")]
    against: Vec<String>,
    /// Against each opponent, for each variant [default: 500, or 80 if the strategy searches or the game is a business game]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: Option<u64>,
}

fn load(name: &str) -> Result<Arc<Checked>> {
    catalog::check(Named::find(name)?.source()?).into_checked()
}

impl Trial {
    fn read(&self, options: &Options) -> Result<(Arc<Checked>, Gauntlet)> {
        let strategy = load(&self.strategy)?;
        let usual = Gauntlet::usual(self.game.read([strategy.document()])?, &Recipe::Graph(strategy.clone()));
        let opponents = self.against.iter().map(|name| Named::find(name)?.recipe()).collect::<Result<Vec<_>>>()?;
        let gauntlet = Gauntlet {
            opponents: if opponents.is_empty() { usual.opponents } else { opponents },
            pairs: self.games.map(Setup::even_games).transpose()?.map_or(usual.pairs, |games| games / 2),
            seed: options.seed(),
            threads: options.threads(),
            ..usual
        };
        Ok((strategy, gauntlet))
    }
}

pub fn run(command: Analysis, options: &Options) -> Result<()> {
    match command {
        Analysis::Compare { a, b, game, games, opening } => run_compare([a, b], &game, games, opening, options),
        Analysis::Prove { strategy, game, seat, budget } => {
            run_prove(&strategy, &game, Seat::BOTH[usize::from(seat - 1)], budget, options)
        }
        Analysis::Grade { player, game } => run_grade(&player, &game, options),
        Analysis::Disagree { strategy, game } => super::advise::disagree(load(&strategy)?, &game, options),
        Analysis::Review { position } => {
            let (game, moves) = position.read(None)?;
            let Some(review) = with_progress(|job| review::review(game, &moves, job))? else { return Ok(()) };
            let turn = if let review::Review::Turned(slip, _) = &review { slip_json(game, slip) } else { Value::Null };
            let name = |seat: Seat| say!("player-number", number = u32::from(seat.number()));
            options.answer(
                || json!({"turning_point": turn}),
                || {
                    [review.in_words(game, name)]
                        .into_iter()
                        .chain(review::plain_mistake(game, &moves, Some(&review)))
                        .map(|line| format!("{line}\n"))
                        .collect()
                },
            )
        }
        Analysis::Worth(trial) => run_worth(&trial, options),
        Analysis::Sweep { trial, knob, steps, out } => run_sweep(&trial, knob, steps.into(), out.as_deref(), options),
        Analysis::Tune { trial, knob, out } => run_tune(&trial, &knob, out.as_deref(), options),
    }
}

fn run_compare(
    names: [String; 2],
    game: &GameArgument,
    games: u64,
    opening: Option<u32>,
    options: &Options,
) -> Result<()> {
    let recipes = [Named::find(&names[0])?.recipe()?, Named::find(&names[1])?.recipe()?];
    let usual = compare::usual_setup(
        game.read(recipes.iter().filter_map(|recipe| Some(recipe.checked()?.document())))?,
        options.seed(),
    );
    let setup = Setup { games: Setup::even_games(games)?, opening: opening.unwrap_or(usual.opening), ..usual };
    let Some(found) = with_progress(|job| compare::compare(&setup, recipes, options.threads(), job))? else {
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
            "verdict": verdict, "share": found.tally.share(), "interval": found.interval.map(|interval| [interval.low, interval.high]),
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

fn run_prove(name: &str, game: &GameArgument, seat: Seat, budget: Option<u32>, options: &Options) -> Result<()> {
    let strategy = load(name)?;
    let (game, budget) =
        (game.read([strategy.document()])?, budget.map_or(prove::usual_budget(&strategy), |budget| budget as usize));
    let Some(proof) = with_progress(|job| prove::prove(game, &strategy, seat, budget, job))? else { return Ok(()) };
    let (verdict, moves, is_shortest) = match &proof {
        Proof::NeverLoses { .. } => ("never-loses", Vec::new(), false),
        Proof::CanLose { moves, is_shortest } => ("can-lose", game.rules.names(moves), *is_shortest),
        Proof::Unknown { .. } => ("unknown", Vec::new(), false),
    };
    options.answer(
        || json!({"verdict": verdict, "moves": moves, "shortest": is_shortest}),
        || format!("{}\n{}", proof.in_words(game), moves.join(" ")),
    )
}

fn slip_json(game: &catalog::Entry, slip: &review::Slip) -> Value {
    let [played, better] = [slip.played, slip.better].map(|named| game.rules.name(named));
    json!({"kind": slip.kind.name(), "moves": game.rules.names(&slip.before), "played": played, "better": better})
}

fn run_grade(name: &str, game: &GameArgument, options: &Options) -> Result<()> {
    let recipe = Named::find(name)?.recipe()?;
    let game = game.read(recipe.checked().map(|strategy| strategy.document()))?;
    let Some(grade) = with_progress(|job| grade::grade(game, &recipe, options.seed(), options.threads(), job))? else {
        return Ok(());
    };
    let remedies = |mistakes: &Mistakes| -> Vec<&str> {
        let fits = |name: &&str| Shelf::bundled().get(name).is_some_and(|block| block.works_in(game.name));
        mistakes.example.kind.remedies().iter().copied().filter(fits).collect()
    };
    let as_json = |mistakes: &Mistakes| {
        let mut kind = slip_json(game, &mistakes.example);
        (kind["count"], kind["blocks"]) = (json!(mistakes.count), json!(remedies(mistakes)));
        kind
    };
    let in_words = |mistakes: &Mistakes| {
        let slip = &mistakes.example;
        let example =
            say!("grade-example", moves = game.rules.names(&slip.before).join(" "), slip = slip.in_words(game));
        format!(
            "\n{} × {}\n  {example}\n  {} {}\n",
            mistakes.count,
            slip.kind.title(),
            say!("grade-remedies"),
            remedies(mistakes).join(", ")
        )
    };
    let json = || json!({"positions": grade.positions, "accuracy": grade.accuracy(), "mistakes": grade.mistakes.iter().map(as_json).collect::<Vec<_>>()});
    let head = [format!("{} {}\n", number::percent(grade.accuracy()), grade.in_words())]
        .into_iter()
        .chain(grade.failures_in_words().map(|line| format!("{line}\n")));
    options.answer(json, || head.chain(grade.mistakes.iter().map(in_words)).collect())
}

fn estimate_json(Estimate { value, margin, .. }: Estimate) -> Value {
    json!({"value": value, "margin": margin})
}

fn run_worth(trial: &Trial, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = trial.read(options)?;
    let Some(worths) = with_progress(|job| worth::weigh(&strategy, &gauntlet, job))? else { return Ok(()) };
    let as_json = |Worth { part, node, effect, .. }: &Worth| {
        let gain = if let Effect::Adds(gain) = effect { estimate_json(*gain) } else { Value::Null };
        json!({"part": part, "node": node, "ran": *effect != Effect::NeverRan, "gain": gain})
    };
    let row = |worth: &Worth| vec![worth.node.clone(), worth.sentence.clone(), worth.effect.in_words()];
    let table = Table {
        head: vec![say!("tab-block"), String::new(), say!("lab-worth")],
        word_columns: &[0, 1],
        rows: worths.iter().map(row).collect(),
    };
    options.answer(
        || worths.iter().map(as_json).collect(),
        || {
            format!(
                "{}\n{}",
                aligned(&table),
                say!("worth-unit", games = gauntlet.games(), unit = Unit::of(gauntlet.game).name())
            )
        },
    )
}

fn run_sweep(trial: &Trial, knob: Option<String>, steps: usize, out: Option<&Path>, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = trial.read(options)?;
    // A wrong name should not cost a whole sweep.
    out.map(PictureKind::of).transpose()?;
    let knob = &knobs::chosen(strategy.document(), knob.as_slice())?[0];
    let Some(sweep) = with_progress(|job| knobs::sweep(&strategy, knob, steps, &gauntlet, job))? else { return Ok(()) };
    let point = |(value, result): &(f64, Estimate)| json!({"value": number::json(*value), sweep.unit.name(): estimate_json(*result)});
    options.answer(
        || json!({"knob": sweep.knob, "points": sweep.points.iter().map(point).collect::<Vec<_>>()}),
        || aligned(&tables::sweep(&sweep)),
    )?;
    Ok(out.map_or(Ok(()), |out| save_figure(&sections::of_sweep(&sweep), 560.0, out))?)
}

fn run_tune(trial: &Trial, names: &[String], out: Option<&Path>, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = trial.read(options)?;
    if let Some(out) = out.filter(|out| out.exists()) {
        return Err(Problem::with_file(out, text!("workshop-exists")).into());
    }
    let chosen = knobs::chosen(strategy.document(), names)?;
    let Some(tuning) = with_progress(|job| knobs::tune(&strategy, &chosen, &gauntlet, job))? else { return Ok(()) };
    let change = |(name, value): (&String, &f64)| {
        format!(
            "{}\n",
            text!(
                "knob-change",
                name = name,
                before = number::show(strategy.document().knobs[name].value),
                after = number::show(*value)
            )
        )
    };
    let json =
        || json!({"knobs": tuning.setting, "gain": estimate_json(tuning.gain), "confirmed": tuning.is_confirmed()});
    options.answer(json, || tuning.setting.iter().map(change).chain([tuning.in_words().to_string()]).collect())?;
    let Some(out) = out.filter(|_| tuning.is_confirmed()) else { return Ok(()) };
    // Elsewhere, the files that it uses would be missing.
    let is_beside = matches!(&strategy.source.origin, Origin::File(path) if store::identity(store::folder_of(path)) == store::identity(store::folder_of(out)));
    let mut document = if is_beside { strategy.document().clone() } else { strategy::pack(&strategy.source)? };
    knobs::apply(&tuning.setting, &mut document);
    Ok(store::write(out, strategy::to_yaml(&document).as_bytes())?)
}
