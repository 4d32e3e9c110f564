//! `playgraph what-if`

use serde_json::{Value, json};

use super::arguments::{GameArgument, Options};
use super::terminal::{aligned, finish_with_progress, lines};
use super::tournament::{self, FieldCheck};
use crate::arena::analysis::what_if::{self, Case, WhatIf};
use crate::arena::archive::{self, Saved};
use crate::arena::report::{PictureKind, business, save_figure};
use crate::arena::tournament::{Lineup, Setup};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::text;

pub fn run(path: &Location, game: &GameArgument, chart: Option<&Location>, options: &Options) -> Result<()> {
    // A wrong name should not cost all the games.
    if let Some(chart) = chart {
        PictureKind::of(chart)?;
    }
    let (setup, lineup) = load_field(path, game, options, Lineup::check_playable)?;
    let found = finish_with_progress(options, async |job| what_if::rerun(&setup, &lineup, job).await)?;
    let Some(found) = found else { return Ok(()) };
    let words = || {
        let mut remarks = [found.warnings.clone(), found.findings()].concat();
        remarks.extend(lineup.rejected.iter().map(|one| text!("left-out", error = one.in_words())));
        format!("{}\n{}", aligned(&business::what_if_table(&found)), lines(remarks))
    };
    options.answer(|| to_json(&found), words)?;
    if let Some(chart) = chart {
        save_figure(&business::what_if_figure(&found), 1000.0, chart)?;
    }
    Ok(())
}

/// From saved results, or else from a tournament's file or folder.
pub fn load_field(
    path: &Location,
    game: &GameArgument,
    options: &Options,
    check: FieldCheck,
) -> Result<(Setup, Lineup)> {
    let Some(folder) = archive::results_of(path) else { return tournament::load(path, game, options, check) };
    let Saved { setup, lineup, .. } = Saved::load(&folder)?;
    Ok((tournament::adjusted(setup, game, options)?, lineup))
}

fn to_json(found: &WhatIf) -> Value {
    let case_json = |case: &Case| {
        let mut ranks = Vec::new();
        for (name, own) in found.names.iter().zip(&case.ranks) {
            ranks.push(json!({"name": name, "rank": own.rank, "interval": own.interval, "profit": own.profit}));
        }
        json!({"group": case.group.name(), "title": case.title.to_string(), "ranks": ranks})
    };
    json!({
        "cases": found.cases.iter().map(case_json).collect::<Value>(),
        "lead_is_clear": found.lead_is_clear,
        "findings": found.findings().iter().map(ToString::to_string).collect::<Value>(),
        "warnings": found.warnings.iter().map(ToString::to_string).collect::<Value>(),
    })
}
