//! `playgraph worth`, `sweep` and `tune`, which try variants of one strategy against a field.

use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::arguments::{GameArgument, Options, find_player};
use super::terminal::{aligned, with_progress};
use crate::arena::analysis::worth::{self, Effect, Worth};
use crate::arena::analysis::{Estimate, Gauntlet, Unit, knobs};
use crate::arena::report::tables::{self, Table};
use crate::arena::report::{PictureKind, save_figure, sections};
use crate::arena::tournament::Setup;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{self, Origin};

#[derive(Args)]
pub struct Trial {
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

impl Trial {
    fn read(&self, options: &Options) -> Result<(Arc<Checked>, Gauntlet)> {
        let strategy = find_player(&self.strategy)?.checked()?;
        let own = [PlayerSpec::Graph(strategy.clone())];
        let usual = Gauntlet::usual(&self.game.read_for(&own)?, &own[0]);
        let opponents = self.against.iter().map(|name| find_player(name)?.spec()).collect::<Result<Vec<_>>>()?;
        opponents.iter().try_for_each(|opponent| usual.game.admit(opponent))?;
        let gauntlet = Gauntlet {
            opponents: if opponents.is_empty() { usual.opponents } else { opponents },
            pairs: self.games.map(Setup::even_games).transpose()?.map_or(usual.pairs, |games| games / 2),
            seed: options.seed(),
            ..usual
        };
        Ok((strategy, gauntlet))
    }
}

pub fn estimate_json(Estimate { value, margin, .. }: Estimate) -> Value {
    json!({"value": value, "margin": margin})
}

pub fn worth(trial: &Trial, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = trial.read(options)?;
    let Some(worths) = with_progress(options, |job| crate::base::job::finish(worth::weigh(&strategy, &gauntlet, job)))?
    else {
        return Ok(());
    };
    let as_json = |Worth { part, node, effect, .. }: &Worth| {
        let gain = if let Effect::Adds(gain) = effect { estimate_json(*gain) } else { Value::Null };
        json!({"part": part, "node": node, "ran": *effect != Effect::NeverRan, "gain": gain})
    };
    let row = |worth: &Worth| vec![worth.node.clone(), worth.sentence.clone(), worth.effect.in_words()];
    let table = Table {
        head: vec![say!("tab-block"), String::new(), say!("tool-worth")],
        word_columns: &[0, 1],
        rows: worths.iter().map(row).collect(),
    };
    options.answer(
        || worths.iter().map(as_json).collect(),
        || {
            format!(
                "{}\n{}",
                aligned(&table),
                say!("worth-unit", games = gauntlet.games(), unit = Unit::of(&gauntlet.game).name())
            )
        },
    )
}

pub fn sweep(
    trial: &Trial,
    knob: Option<String>,
    points: usize,
    chart: Option<&Location>,
    options: &Options,
) -> Result<()> {
    let (strategy, gauntlet) = trial.read(options)?;
    // A wrong name should not cost a whole sweep.
    chart.map(PictureKind::of).transpose()?;
    let knob = &knobs::chosen(strategy.document(), knob.as_slice())?[0];
    let Some(sweep) =
        with_progress(options, |job| crate::base::job::finish(knobs::sweep(&strategy, knob, points, &gauntlet, job)))?
    else {
        return Ok(());
    };
    let point = |(value, result): &(f64, Estimate)| {
        json!({
            "value": number::json(*value), sweep.unit.name(): result.value, "interval": result.ends(),
        })
    };
    options.answer(
        || json!({"knob": sweep.knob, "points": sweep.points.iter().map(point).collect::<Vec<_>>()}),
        || aligned(&tables::sweep(&sweep)),
    )?;
    Ok(chart.map_or(Ok(()), |chart| save_figure(&sections::of_sweep(&sweep), 560.0, chart))?)
}

pub fn tune(trial: &Trial, names: &[String], out: Option<&Location>, options: &Options) -> Result<()> {
    let (strategy, gauntlet) = trial.read(options)?;
    let chosen = knobs::chosen(strategy.document(), names)?;
    let Some(tuning) =
        with_progress(options, |job| crate::base::job::finish(knobs::tune(&strategy, &chosen, &gauntlet, job)))?
    else {
        return Ok(());
    };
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
    let folder = |file: &Location| file.folder().identity();
    let is_beside = matches!(&strategy.source.origin, Origin::File(path) if folder(path) == folder(out));
    let mut document = if is_beside { strategy.document().clone() } else { strategy::pack(&strategy.source)? };
    knobs::apply(&tuning.setting, &mut document);
    Ok(out.write(strategy::to_yaml(&document))?)
}
