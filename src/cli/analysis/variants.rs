//! `playgraph worth`, `sweep` and `tune`, which try variants of one strategy against a field.

use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::json::estimate_json;
use crate::arena::analysis::worth::{self, Contribution, Worth};
use crate::arena::analysis::{Estimate, Gauntlet, Unit, knobs};
use crate::arena::report::tables::{self, Table};
use crate::arena::report::{PictureKind, save_figure, sections};
use crate::arena::tournament::Setup;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::cli::arguments::{GameArgument, Options, find_player};
use crate::cli::terminal::{aligned, finish_with_progress, lines};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy;
use crate::engine::strategy::check::Checked;

#[derive(Args)]
pub struct GauntletArguments {
    /// A file, or a bundled strategy such as average-joe
    strategy: String,
    #[command(flatten)]
    game: GameArgument,
    /// An opponent; may be given several times [default: the bundled strategies that do not search]
    #[arg(long, value_name = "PLAYER")]
    against: Vec<String>,
    /// Against each opponent, for each variant [default: 500, or 80 if the strategy searches or the game is a business
    /// game]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: Option<u64>,
}

impl GauntletArguments {
    fn read(&self, options: &Options) -> Result<(Arc<Checked>, Gauntlet)> {
        let strategy = find_player(&self.strategy)?.checked()?;
        let spec = PlayerSpec::Graph(strategy.clone());
        let game = self.game.read_for(std::slice::from_ref(&spec))?;
        let mut gauntlet = Gauntlet { seed: options.seed(), ..Gauntlet::usual(&game, &spec) };
        if !self.against.is_empty() {
            gauntlet.opponents = self.against.iter().map(|name| find_player(name)?.spec()).collect::<Result<_>>()?;
            for opponent in &gauntlet.opponents {
                game.admit(opponent)?;
            }
        }
        if let Some(games) = self.games {
            gauntlet = gauntlet.with_games(if game.rules.seats() == 2 { Setup::even_games(games)? } else { games });
        }
        Ok((strategy, gauntlet))
    }
}

pub fn worth(arguments: &GauntletArguments, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = arguments.read(options)?;
    let worths = finish_with_progress(options, async |job| worth::weigh(&strategy, &gauntlet, job).await)?;
    let Some(worths) = worths else { return Ok(()) };
    let words = || {
        let row =
            |worth: &Worth| vec![worth.node.clone(), worth.sentence.clone(), worth.effect.in_words(&gauntlet.game)];
        let head = vec![say!("tab-block"), String::new(), say!("tool-worth")];
        let table = Table { head, faces: Vec::new(), word_columns: &[0, 1], rows: worths.iter().map(row).collect() };
        let unit = say!("worth-unit", games = gauntlet.games(), unit = Unit::of(&gauntlet.game).name());
        format!("{}\n{unit}", aligned(&table))
    };
    options.answer(|| worths.iter().map(worth_json).collect(), words)
}

fn worth_json(Worth { part, node, effect, .. }: &Worth) -> Value {
    let gain = if let Contribution::Adds(gain) = effect { estimate_json(*gain) } else { Value::Null };
    json!({"part": part, "node": node, "ran": *effect != Contribution::NeverRan, "gain": gain})
}

pub fn sweep(
    arguments: &GauntletArguments,
    knob: Option<String>,
    points: usize,
    chart: Option<&Location>,
    options: &Options,
) -> Result<()> {
    let (strategy, gauntlet) = arguments.read(options)?;
    // A wrong name should not cost a whole sweep.
    if let Some(chart) = chart {
        PictureKind::of(chart)?;
    }
    let knob = &knobs::chosen(strategy.document(), knob.as_slice())?[0];
    let sweep = finish_with_progress(options, async |job| knobs::sweep(&strategy, knob, points, &gauntlet, job).await)?;
    let Some(sweep) = sweep else { return Ok(()) };
    let point = |(value, result): &(f64, Estimate)| {
        json!({
            "value": number::json(*value), sweep.unit.name(): result.value, "interval": result.ends(),
        })
    };
    options.answer(
        || json!({"knob": sweep.knob, "points": sweep.points.iter().map(point).collect::<Value>()}),
        || aligned(&tables::sweep(&sweep)),
    )?;
    if let Some(chart) = chart {
        save_figure(&sections::of_sweep(&sweep), 560.0, chart)?;
    }
    Ok(())
}

pub fn tune(arguments: &GauntletArguments, names: &[String], out: Option<&Location>, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = arguments.read(options)?;
    let chosen = knobs::chosen(strategy.document(), names)?;
    let tuning = finish_with_progress(options, async |job| knobs::tune(&strategy, &chosen, &gauntlet, job).await)?;
    let Some(tuning) = tuning else { return Ok(()) };
    let change = |(name, value): (&String, &f64)| {
        let before = number::show(strategy.document().knobs[name].value);
        text!("knob-change", name = name, before = before, after = number::show(*value))
    };
    options.answer(
        || json!({"knobs": tuning.setting, "gain": estimate_json(tuning.gain), "confirmed": tuning.is_confirmed()}),
        || lines(tuning.setting.iter().map(change).chain([tuning.in_words(&gauntlet.game)])),
    )?;
    if let Some(out) = out
        && tuning.is_confirmed()
    {
        out.write(strategy::to_yaml(&tuning.document_for(&strategy, out)?))?;
    }
    Ok(())
}
