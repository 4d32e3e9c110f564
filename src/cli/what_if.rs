//! `playgraph what-if`

use serde_json::{Value, json};

use super::arguments::{GameArgument, Options};
use super::terminal::{aligned, with_progress};
use crate::arena::analysis::what_if::{self, Case, Rank};
use crate::arena::archive::{self, Saved};
use crate::arena::report::{PictureKind, business, save_figure};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::text;

pub fn run(path: &Location, game: &GameArgument, chart: Option<&Location>, options: &Options) -> Result<()> {
    chart.map(PictureKind::of).transpose()?;
    let (setup, lineup) = match archive::results_of(path).as_ref().map(Saved::load).transpose()? {
        Some(Saved { setup, lineup, .. }) => (super::tournament::adjusted(setup, game, options)?, lineup),
        None => super::tournament::load(path, game, options)?,
    };
    let Some(found) = with_progress(options, |job| crate::base::job::finish(what_if::rerun(&setup, &lineup, job)))?
    else {
        return Ok(());
    };
    let rank = |(name, Rank { rank, interval, profit }): (&String, &Rank)| {
        json!({
            "name": name, "rank": rank, "interval": interval, "profit": profit,
        })
    };
    let case = |case: &Case| {
        let ranks: Value = found.names.iter().zip(&case.ranks).map(rank).collect();
        json!({"group": case.group.name(), "title": case.title.to_string(), "ranks": ranks})
    };
    let left_out = lineup.rejected.iter().map(|one| text!("left-out", error = one.in_words()));
    let findings: Vec<String> = found.findings().iter().map(ToString::to_string).collect();
    let lines = found.findings().into_iter().chain(left_out).map(|line| format!("\n{line}"));
    options.answer(
        || json!({"cases": found.cases.iter().map(case).collect::<Value>(), "lead_is_clear": found.lead_is_clear, "findings": findings}),
        || [aligned(&business::what_if_table(&found))].into_iter().chain(lines).collect(),
    )?;
    Ok(chart.map_or(Ok(()), |chart| save_figure(&business::what_if_figure(&found), 1000.0, chart))?)
}
