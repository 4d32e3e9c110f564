//! `playgraph disagree`

use serde_json::{Value, json};

use crate::arena::analysis::disagreement::{self, Disagreement};
use crate::base::problem::Result;
use crate::cli::arguments::{GameArgument, Options, find_player};
use crate::cli::terminal::finish_with_progress;
use crate::engine::player::PlayerSpec;
use crate::games::catalog::AnyGame;

pub fn run(name: &str, game: &GameArgument, options: &Options) -> Result<()> {
    let spec = PlayerSpec::Graph(find_player(name)?.checked()?);
    let game = game.read_for(std::slice::from_ref(&spec))?;
    let all = finish_with_progress(options, async |job| disagreement::find(&game, &spec, options.seed(), job).await)?;
    let Some(all) = all else { return Ok(()) };
    let json = || {
        let found: Value = all.found.iter().map(|one| to_json(&game, one)).collect();
        json!({"positions": all.positions, "disagreements": found})
    };
    let words = || {
        let found: String = all.found.iter().map(|one| in_words(&game, one)).collect();
        format!("{}\n{found}", all.in_words())
    };
    options.answer(json, words)
}

fn to_json(game: &AnyGame, Disagreement { before, played, better, loss }: &Disagreement) -> Value {
    json!({
        "moves": game.rules.names(before), "played": game.rules.name(played.candidate),
        "better": game.rules.name(better.candidate), "loss": loss, "why_not": played.reason(),
        "why": better.reason(),
    })
}

fn in_words(game: &AnyGame, found: &Disagreement) -> String {
    let [own, coach] = found.titles(game);
    let moves = game.rules.names(&found.before).join(" ");
    format!("\n--moves \"{moves}\"\n  {own}. {}\n  {coach}. {}\n", found.played.reason(), found.better.reason())
}
