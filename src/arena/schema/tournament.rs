//! A tournament file.

use serde_json::{Value, json};

use super::shapes::{closed, described, format, list_of, merged, record, suggesting, whole, words};
use crate::arena::tournament::{FILE_KEYS, System};
use crate::base::{limits, number};
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::{self, BASED_ON, Dial, ENGINES, SCRIPTS, SEARCH, Scenario};

pub fn file() -> Value {
    let forbidden = [SEARCH, SCRIPTS].into_iter().chain(bundled::stems()).chain(BlockLibrary::bundled().names());
    let players = list_of(suggesting(ENGINES.into_iter().chain(bundled::stems())));
    let games = merged(whole(2, limits::GAMES), json!({"multipleOf": 2}));
    record(
        FILE_KEYS,
        &["players"],
        [
            format(),
            ("name", "Its name in results. The default is the file's.", words()),
            ("game", "The game that is played.", json!({"enum": catalog::game_names()})),
            ("scenario", "In a business game: a bundled scenario, or settings.", scenario()),
            ("system", "Who meets whom.", json!({"enum": System::ALL.map(System::name)})),
            ("games", "For each pairing. The default is 100 in all-vs-all, else 2.", games),
            ("opening", "Random moves before the players take over.", json!({"type": "integer", "minimum": 0})),
            ("seed", "The seed of all chance.", json!({"type": "integer", "minimum": 0})),
            ("forbid", "What entrants may not use.", list_of(suggesting(forbidden))),
            ("max-steps", "The most work that a strategy may do for one turn.", whole(1, limits::STEPS)),
            ("players", "Bundled strategies, engines, and files or folders as seen from this file.", players),
        ],
    )
}

fn scenario() -> Value {
    let games = catalog::usual_games();
    let trades = || games.iter().filter_map(|game| game.market()).map(|market| market.scenario.trade);
    let mut names: Vec<&str> = trades().flat_map(Scenario::bundled).map(|(name, _)| name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    let setting = |dial: Dial| {
        let [least, most] = dial.range().map(number::json);
        let kind = if dial.is_whole() { "integer" } else { "number" };
        let range = json!({"type": kind, "minimum": least, "maximum": most});
        let can_be_off = !dial.when_off().is_empty();
        let value = if !dial.words().is_empty() {
            json!({"enum": dial.words()})
        } else if can_be_off {
            json!({"anyOf": [range, {"const": "none"}]})
        } else {
            range
        };
        (dial.key().to_owned(), described(&dial.help().to_string(), value))
    };
    let base = (BASED_ON.to_owned(), json!({"enum": names}));
    let settings = closed([base].into_iter().chain(trades().flat_map(|trade| trade.dials()).map(setting)));
    json!({"anyOf": [{"enum": names}, {"type": "string", "pattern": "="}, settings]})
}
