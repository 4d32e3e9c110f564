//! `playgraph survive`

use serde_json::{Value, json};

use crate::arena::analysis::survival::{Fate, Survival, breed, check_breedable};
use crate::arena::report::survival::{ShareChart, table};
use crate::arena::report::{PictureKind, save_figure};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::cli::arguments::{GameArgument, Options};
use crate::cli::terminal::{aligned, finish_with_progress, lines};
use crate::cli::what_if::load_field;

pub fn run(
    path: &Location,
    game: &GameArgument,
    generations: usize,
    chart: Option<&Location>,
    options: &Options,
) -> Result<()> {
    // A wrong name should not cost all the games.
    if let Some(chart) = chart {
        PictureKind::of(chart)?;
    }
    let (setup, lineup) = load_field(path, game, options, check_breedable)?;
    let found = finish_with_progress(options, async |job| breed(&setup, &lineup, generations, job).await)?;
    let Some(found) = found else { return Ok(()) };
    let words = || {
        let mut remarks = [found.warnings.clone(), found.findings()].concat();
        remarks.extend(lineup.rejected.iter().map(|one| text!("left-out", error = one.in_words())));
        format!("{}\n{}", aligned(&table(&found)), lines(remarks))
    };
    options.answer(|| to_json(&found), words)?;
    if let Some(chart) = chart {
        save_figure(&ShareChart::of(&found), 1000.0, chart)?;
    }
    Ok(())
}

fn to_json(found: &Survival) -> Value {
    let fate_json = |fate: &Fate| json!({"name": fate.name, "profit": fate.first_profit, "shares": fate.shares, "died_out": fate.died_out()});
    json!({
        "generations": found.generations(),
        "settled": found.has_settled,
        "strategies": found.fates.iter().map(fate_json).collect::<Value>(),
        "findings": found.findings().iter().map(ToString::to_string).collect::<Value>(),
        "warnings": found.warnings.iter().map(ToString::to_string).collect::<Value>(),
    })
}
