//! `playgraph compare`

use serde_json::{Value, json};

use super::json::estimate_json;
use crate::arena::analysis::compare::{self, Comparison};
use crate::arena::tournament::Setup;
use crate::base::problem::Result;
use crate::cli::arguments::{GameArgument, Options, find_player};
use crate::cli::terminal::{finish_with_progress, lines};

pub fn run([a, b]: [&str; 2], game: &GameArgument, games: u64, opening: Option<u32>, options: &Options) -> Result<()> {
    let specs = [find_player(a)?.spec()?, find_player(b)?.spec()?];
    let usual = compare::usual_setup(&game.read_for(&specs)?, options.seed());
    let setup = Setup { games: usual.check_games(games)?, opening: opening.unwrap_or(usual.opening), ..usual };
    let found = finish_with_progress(options, async |job| compare::compare(&setup, specs, job).await)?;
    let Some(found) = found else { return Ok(()) };
    options.answer(|| to_json(&found), || format!("{}\n{}", found.headline(), lines(found.details())))
}

fn to_json(found: &Comparison) -> Value {
    let mut answer = json!({
        "won": found.tally.won, "drawn": found.tally.drawn, "lost": found.tally.lost, "distinct": found.distinct,
        "verdict": found.verdict.name(), "share": found.tally.share(),
        "interval": found.interval.map(|interval| [interval.low, interval.high]),
    });
    if let Some(profits) = found.profits {
        answer["profit"] = json!(profits.in_duel);
        answer["profit_margin"] = json!(profits.margin);
        answer["lead_in_field"] = estimate_json(profits.lead_in_field);
    }
    answer
}
