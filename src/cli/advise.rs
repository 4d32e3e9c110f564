//! `playgraph advise`

use serde_json::{Value, json};

use super::arguments::{Options, PositionArguments, find_player};
use super::terminal::{aligned, finish_with_progress};
use crate::arena::report::tables::Table;
use crate::base::job::{Job, finish};
use crate::base::limits;
use crate::base::number::percent;
use crate::base::problem::Result;
use crate::base::text::{say, text};
use crate::engine::coach::{self, Coach, Counsel, Stance, Tip};
use crate::engine::game::Move;
use crate::engine::player::PlayerSpec;
use crate::engine::search::mcts::Estimate;
use crate::games::catalog::{AnyGame, Named};

pub fn run(position: &PositionArguments, player: Option<&str>, options: &Options) -> Result<()> {
    let (game, moves) = position.read(None)?;
    let engine = match player {
        None => game.engine(coach::SIMULATIONS),
        Some(name) => match find_player(name)? {
            Named::Engine(PlayerSpec::Perfect) => return perfect_move(&game, &moves, options),
            Named::Engine(engine) => engine,
            _ => return Err(text!("advise-needs-engine", name = name).into()),
        },
    };
    let coach = game.coach()?;
    let counsel = finish_with_progress(options, async |job| coach.advise(&engine, &moves, options.seed(), job).await)?;
    let Some(counsel) = counsel else { return Ok(()) };
    options.answer(|| to_json(&game, &counsel), || in_words(&game, coach, &counsel))
}

fn perfect_move(game: &AnyGame, moves: &[Move], options: &Options) -> Result<()> {
    let player = PlayerSpec::Perfect;
    let decide = async |job: &Job| game.players.decide(&player, moves, options.seed(), limits::STEPS, job).await;
    let choice = finish_with_progress(options, decide)?.choice;
    let best = game.rules.name(choice.map_err(|_| text!("advise-needs-engine", name = player.name()))?);
    let json = || json!({"best": best, "avoid": [], "player": player.name(), "simulations": 0, "moves": []});
    options.answer(json, || say!("advise-best", best = &best))
}

fn to_json(game: &AnyGame, counsel: &Counsel) -> Value {
    let estimate = |estimate: &Estimate| {
        let [win, draw, loss] = estimate.shares;
        json!({
            "move": game.rules.name(estimate.candidate), "visits": estimate.visits, "win": win, "draw": draw,
            "loss": loss,
            "proven": estimate.proven, "why": counsel.tip(estimate.candidate).map(Tip::reason),
        })
    };
    let avoided = counsel.marked().filter(|tip| tip.stance == Stance::Avoided);
    json!({
        "best": game.rules.name(counsel.advice.best),
        "avoid": avoided.map(|tip| game.rules.name(tip.candidate)).collect::<Value>(),
        "player": counsel.engine.name(),
        "simulations": counsel.advice.simulations,
        "moves": counsel.advice.estimates.iter().map(estimate).collect::<Value>(),
    })
}

fn in_words(game: &AnyGame, coach: &dyn Coach, counsel: &Counsel) -> String {
    let tip = |tip: &Tip| {
        let line = finish(coach.expected_line(counsel, tip.candidate, &Job::default()));
        let line = game.rules.names(&line.unwrap_or_default()).join(" ");
        format!("{}\n  {}\n  {}: {line}\n", tip.title(game.move_in_words(tip.candidate)), tip.reason(), say!("see-why"))
    };
    let row = |estimate: &Estimate| {
        let mut row = vec![game.rules.name(estimate.candidate), estimate.visits.to_string()];
        for share in estimate.shares {
            row.push(if estimate.is_tried() { percent(share) } else { "–".to_owned() });
        }
        row
    };
    let head =
        vec![say!("column-move"), say!("column-visits"), say!("column-won"), say!("column-drawn"), say!("column-lost")];
    let table =
        Table { head, faces: Vec::new(), word_columns: &[], rows: counsel.advice.estimates.iter().map(row).collect() };
    format!("{}\n{}\n{}", counsel.marked().map(tip).collect::<String>(), aligned(&table), counsel.source())
}
