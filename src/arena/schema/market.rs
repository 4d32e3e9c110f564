//! A market's file, and the same settings as a tournament's `scenario`.

use serde_json::{Value, json};

use super::shapes::{closed, described, format, merged, suggesting, words};
use crate::base::number;
use crate::games::catalog::{self, BASED_ON, Dial, Label, Scenario, Trade};

pub fn file() -> Value {
    let games: Vec<&str> =
        catalog::usual_games().iter().filter(|game| game.market().is_some()).map(|game| game.name).collect();
    let heads = [
        format(),
        ("game", "The kind of market. The default is price-war.", json!({"enum": games})),
        (BASED_ON, "The bundled scenario that it starts from.", json!({"enum": bundled_names()})),
    ];
    let heads = heads.map(|(key, description, schema)| (key.to_owned(), described(description, schema)));
    closed(heads.into_iter().chain(settings()))
}

pub fn scenario() -> Value {
    let name_or_file = suggesting(bundled_names());
    let base = (BASED_ON.to_owned(), name_or_file.clone());
    json!({"anyOf": [name_or_file, closed([base].into_iter().chain(settings()))]})
}

fn trades() -> Vec<Trade> {
    catalog::usual_games().iter().filter_map(|game| Some(game.market()?.scenario.trade)).collect()
}

fn bundled_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = trades().into_iter().flat_map(Scenario::bundled).map(|(name, _)| &**name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn settings() -> impl Iterator<Item = (String, Value)> {
    Label::ALL.into_iter().map(label).chain(trades().into_iter().flat_map(Trade::dials).map(setting))
}

fn label(label: Label) -> (String, Value) {
    let value = merged(words(), json!({"maxLength": label.most_letters()}));
    (label.key().to_owned(), described(&label.help().to_string(), value))
}

fn setting(dial: Dial) -> (String, Value) {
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
}
