//! `playgraph advise` and `playgraph disagree`

use std::sync::Arc;

use serde_json::{Value, json};

use super::arguments::{GameArgument, Options, PositionArguments, find_player};
use super::terminal::{aligned, with_progress};
use crate::arena::analysis::disagreement::{self, Disagreement};
use crate::arena::report::tables::Table;
use crate::base::job::Job;
use crate::base::number::percent;
use crate::base::problem::Result;
use crate::base::text::{say, text};
use crate::engine::coach::{self, Counsel, Stance, Tip};
use crate::engine::player::PlayerSpec;
use crate::engine::search::mcts::Estimate;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{AnyGame, Named};

pub fn run(position: &PositionArguments, player: Option<&str>, options: &Options) -> Result<()> {
    let (game, moves) = position.read(None)?;
    let not_an_engine = || text!("advise-needs-engine", name = player.unwrap_or_default());
    let engine = match player.map(find_player).transpose()? {
        None => game.engine(coach::SIMULATIONS),
        Some(Named::Engine(engine)) => engine,
        Some(_) => return Err(not_an_engine().into()),
    };
    if let PlayerSpec::Perfect = engine {
        let thought = with_progress(options, |job| game.players.think(&engine, &moves, options.seed(), job))?;
        let best = game.rules.name(thought.choice.map_err(|_| not_an_engine())?);
        let json = || json!({"best": best, "avoid": [], "player": engine.name(), "simulations": 0, "moves": []});
        return options.answer(json, || say!("advise-best", best = &best));
    }
    let coach = game.coach()?;
    let Some(counsel) = with_progress(options, |job| coach.counsel(&engine, &moves, options.seed(), job))? else {
        return Ok(());
    };
    options.answer(|| to_json(&game, &counsel), || in_words(&game, &counsel))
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

fn in_words(game: &AnyGame, counsel: &Counsel) -> String {
    let tip = |tip: &Tip| {
        let line = game.coach.as_ref().and_then(|coach| coach.line(counsel, tip.candidate, &Job::default()));
        let line = game.rules.names(&line.unwrap_or_default()).join(" ");
        format!("{}\n  {}\n  {}: {line}\n", tip.title(game.move_in_words(tip.candidate)), tip.reason(), say!("see-why"))
    };
    let row = |estimate: &Estimate| {
        [game.rules.name(estimate.candidate), estimate.visits.to_string()]
            .into_iter()
            .chain(estimate.shares.map(|share| if estimate.is_tried() { percent(share) } else { "–".to_owned() }))
            .collect()
    };
    let head =
        vec![say!("column-move"), say!("column-visits"), say!("column-won"), say!("column-drawn"), say!("column-lost")];
    let table = Table { head, word_columns: &[], rows: counsel.advice.estimates.iter().map(row).collect() };
    format!("{}\n{}\n{}", counsel.marked().map(tip).collect::<String>(), aligned(&table), counsel.source())
}

pub fn disagree(strategy: Arc<Checked>, game: &GameArgument, options: &Options) -> Result<()> {
    let spec = PlayerSpec::Graph(strategy);
    let game = game.read_for(std::slice::from_ref(&spec))?;
    let Some(all) =
        with_progress(options, |job| crate::base::job::finish(disagreement::find(&game, &spec, options.seed(), job)))?
    else {
        return Ok(());
    };
    let as_json = |Disagreement { before, played, better, loss }: &Disagreement| {
        json!({
            "moves": game.rules.names(before), "played": game.rules.name(played.candidate),
            "better": game.rules.name(better.candidate), "loss": loss, "why_not": played.reason(),
            "why": better.reason(),
        })
    };
    let in_words = |found: &Disagreement| {
        let [own, coach] = found.titles(&game);
        let moves = game.rules.names(&found.before).join(" ");
        format!("\n--moves \"{moves}\"\n  {own}. {}\n  {coach}. {}\n", found.played.reason(), found.better.reason())
    };
    options.answer(
        || json!({"positions": all.positions, "disagreements": all.found.iter().map(as_json).collect::<Value>()}),
        || format!("{}\n{}", all.in_words(), all.found.iter().map(in_words).collect::<String>()),
    )
}
