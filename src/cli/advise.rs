//! `playgraph advise`

use serde_json::{Value, json};

use super::arguments::{Options, PositionArguments};
use super::terminal::{aligned, with_progress};

use crate::base::number::percent;
use crate::base::problem::Result;
use crate::base::text::{Text, say, text};
use crate::catalog::Named;
use crate::player::{Opinion, Recipe};
use crate::report::tables::Table;
use crate::search::mcts::Estimate;

pub fn run(position: &PositionArguments, player: &str, options: &Options) -> Result<()> {
    let (game, moves) = position.read(None)?;
    let not_an_engine = || text!("advise-needs-engine", name = player);
    let Named::Engine(engine @ (Recipe::Mcts(_) | Recipe::Perfect)) = Named::find(player)? else {
        return Err(not_an_engine().into());
    };
    let thought = with_progress(|job| game.players.think(&engine, &moves, options.seed(), job))?;
    let Opinion::Chances(advice) = thought.opinion else {
        let best = game.rules.name(thought.choice.map_err(|_| not_an_engine())?);
        return options
            .answer(|| json!({"best": best, "simulations": 0, "moves": []}), || say!("advise-best", best = &best));
    };
    let name = |estimate: &Estimate| game.rules.name(estimate.candidate);
    let json = || {
        let moves = advice.estimates.iter().map(|estimate| {
            let [win, draw, loss] = estimate.shares;
            json!({
                "move": name(estimate), "visits": estimate.visits, "win": win, "draw": draw, "loss": loss,
                "proven": estimate.proven, "why": why(estimate).to_string(),
            })
        });
        json!({"best": game.rules.name(advice.best), "simulations": advice.simulations, "moves": moves.collect::<Value>()})
    };
    let words = || {
        let row = |estimate: &Estimate| {
            let proof = if estimate.proven { why(estimate).to_string() } else { String::new() };
            [name(estimate), estimate.visits.to_string()]
                .into_iter()
                .chain(estimate.shares.map(percent))
                .chain([proof])
                .collect()
        };
        let head = vec![
            say!("column-move"),
            say!("column-visits"),
            say!("column-won"),
            say!("column-drawn"),
            say!("column-lost"),
            String::new(),
        ];
        let table = Table { head, word_columns: &[5], rows: advice.estimates.iter().map(row).collect() };
        format!(
            "{}\n\n{}",
            text!("advice", best = game.move_in_words(advice.best), simulations = advice.simulations),
            aligned(&table)
        )
    };
    options.answer(json, words)
}

fn why(estimate: &Estimate) -> Text {
    match estimate.shares {
        [1.0, _, _] if estimate.proven => text!("proven-win"),
        [_, 1.0, _] if estimate.proven => text!("proven-draw"),
        _ if estimate.proven => text!("proven-loss"),
        _ if estimate.visits == 0 => text!("not-tried"),
        [win, ..] => text!("won-share", share = percent(win), visits = estimate.visits),
    }
}
