//! `playgraph position` and `playgraph perft`

use serde_json::json;

use super::arguments::{Options, PositionArguments};
use super::terminal::aligned;
use crate::arena::report::tables::Table;
use crate::base::job::{Job, finish};
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};

pub fn show(arguments: &PositionArguments, options: &Options) -> Result<()> {
    let (game, moves) = arguments.read(None)?;
    let position = game.rules.position(&moves);
    let legal = game.rules.names(&position.legal);
    let json = || {
        let mut answer = json!({
            "legal": legal,
            "to_move": position.outcome.is_none().then_some(position.mover.number()),
            "over": position.outcome.is_some(),
            "winner": position.outcome.and_then(Outcome::winner).map(Seat::number),
        });
        if let Some(payoffs) = position.payoffs {
            answer["points"] = payoffs.into_iter().map(number::json).collect();
        }
        answer
    };
    let state = || match position.outcome {
        None => say!("position-open", seat = u32::from(position.mover.number()), legal = legal.join(" ")),
        Some(Outcome::Won(seat)) => say!("position-won", seat = u32::from(seat.number())),
        Some(Outcome::Drawn) => say!("position-drawn"),
    };
    let words = || match (game.market(), position.payoffs) {
        (Some(market), Some(profits)) => {
            let profits: Vec<String> = profits.iter().map(|profit| market.scenario.money(*profit)).collect();
            format!("{}\n{}", state(), say!("position-profits", profits = profits.join("; ")))
        }
        _ => state(),
    };
    options.answer(json, words)
}

pub fn perft(arguments: &PositionArguments, depth: usize, options: &Options) -> Result<()> {
    let (game, moves) = arguments.read(None)?;
    let counts = finish(game.rules.count_continuations(&moves, depth, &Job::default()));
    let words = || {
        let rows =
            counts.iter().zip(1..).map(|(count, depth): (_, u32)| vec![depth.to_string(), count.to_string()]).collect();
        aligned(&Table {
            head: vec![say!("column-depth"), say!("column-lines")],
            faces: Vec::new(),
            word_columns: &[],
            rows,
        })
    };
    options.answer(|| json!({"nodes": counts}), words)
}
