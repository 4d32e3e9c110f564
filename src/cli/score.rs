//! `playgraph score`

use serde_json::{Map, Value, json};

use super::arguments::{Options, PositionArguments, find_player};
use super::terminal::aligned;
use crate::arena::report::tables::Table;
use crate::base::number;
use crate::base::problem::{Problem, Result};
use crate::base::text::{say, text};
use crate::engine::explain::Account;
use crate::engine::interpreter::{Rating, best_moves};
use crate::games::catalog::AnyGame;

pub fn run(name: &str, position: &PositionArguments, with_trace: bool, options: &Options) -> Result<()> {
    let strategy = &*find_player(name)?.checked()?;
    let (game, moves) = position.read(Some(&strategy.source))?;
    let in_file = |message| Problem::error(&strategy.source.label(), None, message);
    let ratings = game.players.rate(strategy, &moves, options.seed()).map_err(in_file)?;
    if ratings.is_empty() {
        return Err(text!("game-is-over").into());
    }
    let mut traces = Vec::new();
    if with_trace {
        for rating in &ratings {
            traces.push(game.players.trace(strategy, &moves, rating.candidate, options.seed()).map_err(in_file)?);
        }
    }
    let accounts = || traces.iter().map(|trace| Account { strategy, trace });
    let best = game.rules.names(&best_moves(&ratings).collect::<Vec<_>>());
    let json = || {
        let score =
            |rating: &Rating| (game.rules.name(rating.candidate), rating.score.map_or(Value::Null, number::json));
        let mut answer = json!({"scores": ratings.iter().map(score).collect::<Map<_, _>>(), "best": best});
        if with_trace {
            answer["trace"] = accounts()
                .map(|account| (game.rules.name(account.trace.rated), account_json(&game, account)))
                .collect();
        }
        answer
    };
    let words = || {
        let row = |rating: &Rating| {
            let name = game.rules.name(rating.candidate);
            let mark = if best.contains(&name) { say!("best") } else { String::new() };
            vec![name, rating.score.map_or_else(|| say!("veto"), number::show), mark]
        };
        let head = vec![say!("column-move"), say!("column-score"), String::new()];
        let mut parts = vec![aligned(&Table {
            head,
            faces: Vec::new(),
            word_columns: &[2],
            rows: ratings.iter().map(row).collect(),
        })];
        parts.extend(accounts().map(|account| account_in_words(&game, account)));
        parts.join("\n")
    };
    options.answer(json, words)
}

fn account_in_words(game: &AnyGame, account: Account<'_>) -> String {
    let trace = account.trace;
    let reasons: Vec<String> =
        account.reasons().iter().map(|reason| format!("{} {}", reason.words, reason.amount())).collect();
    let sum = if reasons.is_empty() { say!("no-reasons") } else { reasons.join(", ") };
    let mut lines = vec![format!("{}: {} ({sum})", game.move_in_words(trace.rated), account.total())];
    for step in 0..trace.steps.len() {
        let indent = "  ".repeat(1 + account.around(step).count());
        let mut line = format!("{indent}{}", account.sentence(step));
        if let Some(exit) = account.exit(step) {
            line += &format!(" -> {}", account.block(step).declaration.word_for(exit, account.roles(step)));
        }
        let share = account.share(step);
        if share != 0.0 {
            line += &format!("  {}", number::signed(share));
        }
        lines.push(line);
    }
    if trace.left_out > 0 {
        lines.push(say!("steps-left-out", count = trace.left_out));
    }
    lines.join("\n") + "\n"
}

fn account_json(game: &AnyGame, account: Account<'_>) -> Value {
    let steps = account.trace.steps.iter().enumerate().map(|(index, step)| {
        json!({
            "graph": account.strategy.graphs[step.graph].title(), "node": account.block(index).id,
            "block": account.block(index).declaration.name, "depth": account.around(index).count(),
            "move": game.rules.name(step.current), "imagined": game.rules.names(&step.imagined), "me": step.me.number(),
            "exit": account.exit(index), "points": number::json(account.share(index)),
        })
    });
    let reasons = account
        .reasons()
        .into_iter()
        .map(|reason| json!({"words": reason.words, "points": reason.points.map(number::json)}));
    json!({
        "reasons": reasons.collect::<Value>(), "steps": steps.collect::<Value>(),
        "steps_left_out": account.trace.left_out,
    })
}
