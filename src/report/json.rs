//! `results.json` and the lines of `games.jsonl`.

use serde::Serialize;
use serde_json::{Value, json};

use crate::base::chance::Seed;
use crate::base::limits;
use crate::base::text::Language;
use crate::game::{Outcome, Seat};
use crate::player::{Ending, Record};
use crate::tournament::{Lineup, Pairing, Results, Setup, Standing};

/// A whole number is written with no `.0`.
pub fn number_json(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { json!(number as i64) } else { json!(number) }
}

/// Equal for two tournaments that play the same games.
pub fn fingerprint(setup: &Setup, lineup: &Lineup) -> String {
    let settings = [setup.system as u64, setup.games, setup.opening.into(), setup.max_steps];
    let print = settings.into_iter().fold(setup.seed.with_text(setup.game.name), Seed::with);
    let print = lineup.entrants.iter().fold(print, |print, entrant| {
        print.with_text(&entrant.name).with(entrant.recipe.checked().map_or(0, |strategy| strategy.fingerprint().0))
    });
    format!("{:016x}", print.0)
}

/// What is known before the first game.
pub fn header_json(setup: &Setup, lineup: &Lineup) -> Value {
    json!({
        "format": limits::FORMAT,
        "name": setup.name,
        "game": setup.game.name,
        "system": setup.system.name(),
        "games": setup.games,
        "opening": setup.opening,
        "seed": setup.seed.0,
        "fingerprint": fingerprint(setup, lineup),
        "complete": false,
    })
}

pub fn results_json(results: &Results) -> Value {
    let standing = |Standing { rank, entrant, points, tally }: &Standing| {
        json!({
            "rank": rank, "name": results.name(*entrant), "file": results.lineup.entrants[*entrant].file,
            "points": number_json(*points), "played": tally.played(), "won": tally.won, "drawn": tally.drawn, "lost": tally.lost,
        })
    };
    let pairing = |Pairing { round, a, b, tally, distinct, winner, by_lot }: &Pairing| {
        let mut pairing = json!({
            "a": results.name(*a), "b": results.name(*b), "round": round + 1,
            "won": tally.won, "drawn": tally.drawn, "lost": tally.lost, "distinct": distinct,
        });
        if let Some(winner) = winner {
            (pairing["winner"], pairing["by_lot"]) = (json!(results.name(*winner)), json!(by_lot));
        }
        pairing
    };
    let mut all = header_json(&results.setup, &results.lineup);
    all["complete"] = json!(results.is_complete);
    all["standings"] = results.standings.iter().map(standing).collect();
    all["pairings"] = results.pairings.iter().map(pairing).collect();
    all["byes"] = results.byes().map(|entrant| results.name(entrant)).collect();
    all["rejected"] =
        results.lineup.rejected.iter().map(|one| json!({"file": one.file, "error": one.error.to_string()})).collect();
    all["warnings"] = results.notes().iter().map(ToString::to_string).collect();
    all
}

#[derive(Serialize)]
pub struct GameLine<'a> {
    first: &'a str,
    second: &'a str,
    moves: Vec<String>,
    winner: Option<u8>,
    reason: String,
}

impl<'a> GameLine<'a> {
    pub fn new(setup: &Setup, lineup: &'a Lineup, record: &Record) -> Self {
        let [first, second] = record.players.map(|entrant| lineup.entrants[entrant].name.as_str());
        // In English on every machine, so that equal tournaments give equal files.
        let reason = match (&record.ending, record.outcome) {
            (Ending::Forfeit(reason), _) => format!("forfeit: {}", reason.in_language(Language::English)),
            (Ending::PlayedOut, Outcome::Won(_)) => "win".to_owned(),
            (Ending::PlayedOut, Outcome::Drawn) => "draw".to_owned(),
        };
        Self {
            first,
            second,
            moves: setup.game.rules.names(&record.moves),
            winner: record.outcome.winner().map(Seat::number),
            reason,
        }
    }
}
