//! A trainer's market as a file of its own.

use serde_json::json;

use super::game_file;
use super::games::{game, usual_games};
use super::own_files::{self, first_fault};
use crate::base::format::FORMAT;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Node, Reader};
use crate::base::{number, paths};
use crate::games::business::{BASED_ON, DemandCurve, Label, Scenario, Trade};
use crate::games::family::AnyGame;

/// Where a workshop keeps them.
pub const FOLDER: &str = "markets";
const USUAL_GAME: &str = "price-war";

/// Whether a file is meant as a market, sound or not.
pub fn is_market(root: &Node) -> bool {
    let of_other_kinds = ["nodes", "start", "players", "system", "goal", "script", "graph"];
    if of_other_kinds.into_iter().any(|key| root.has_key(key)) || game_file::is_game(root) {
        return false;
    }
    let trades: Vec<Trade> = usual_games().iter().filter_map(|game| Some(game.market()?.scenario.trade)).collect();
    let mut keys = trades.into_iter().flat_map(Trade::keys).chain([BASED_ON]);
    keys.any(|key| key != Label::Name.key() && root.has_key(key))
}

/// In a workshop's folder for them, a file that cannot be read counts too, unless it is plainly of another kind.
pub fn is_file(path: &Location) -> bool {
    own_files::is_of_kind(path, FOLDER, is_market)
}

pub fn load(path: &Location) -> Result<AnyGame> {
    read(&path.to_string(), &path.read_text()?)
}

/// A market with no name is called after its `file`.
pub fn read(file: &str, content: &str) -> Result<AnyGame> {
    let root = yaml::parse(file, content)?;
    let mut reader = Reader::new(file);
    reader.check_format(&root)?;
    if root.has_key("nodes") || root.has_key("players") {
        return Err(Problem::error(file, None, text!("not-a-market")).into());
    }
    // The game says which other keys there are.
    let named = Reader::new("").fields(&root, &["game"]).get("game");
    let line = named.map(|node| node.line);
    let name = reader.text(named).unwrap_or_else(|| USUAL_GAME.to_owned());
    let game = game(&name).map_err(|cause| Problem::error(file, line, cause))?;
    let Some(market) = game.market() else {
        return Err(Problem::error(file, line, text!("no-scenarios", game = game.label())).into());
    };
    let keys: Vec<&str> = ["format", "game", BASED_ON].into_iter().chain(market.scenario.trade.keys()).collect();
    let fields = reader.fields(&root, &keys);
    let mut scenario = market.scenario.read_fields(&mut reader, &fields, root.line, &Scenario::named);
    if scenario.label(Label::Name).is_none() {
        scenario = scenario.with_label(Label::Name, Label::Name.read(&paths::stem(file)).unwrap_or_default());
    }
    reader.finish(game.under(scenario))
}

/// With every setting that bears on the market, so that the file shows what can be changed.
pub fn to_yaml(game: &AnyGame) -> String {
    let mut form = json!({"format": FORMAT, "game": game.name});
    if let Some(market) = game.market() {
        let scenario = &market.scenario;
        let changes = scenario.to_json();
        for (label, words) in scenario.labels() {
            form[label.key()] = words.into();
        }
        for dial in scenario.trade.dials() {
            let is_worked_out = scenario.today().is_some() && DemandCurve::DIALS.contains(&dial);
            if let Some(changed) = changes.get(dial.key()) {
                form[dial.key()] = changed.clone();
            } else if let Some(value) = scenario.get(dial).filter(|_| scenario.uses(dial) && !is_worked_out) {
                form[dial.key()] = dial.word_for(value).map_or_else(|| number::json(value), Into::into);
            }
        }
    }
    yaml::write::to_string(&yaml::write::Texts(&form))
}

/// The file that a name stands for, seen from `folder`: a path, or the stem of a file among its markets.
pub fn locate(name: &str, folder: &Location) -> Option<Location> {
    let name = name.trim().replace('\\', "/");
    if paths::is_yaml(&name) {
        return Some(own_files::at_path(&name, folder, FOLDER));
    }
    let with_ending = |ending: &str| folder.join(FOLDER).join(format!("{name}.{ending}"));
    ["yaml", "yml"].into_iter().map(with_ending).find(Location::is_file)
}

/// The scenario in a market's file, or else a bundled one.
pub fn scenario(trade: Trade, name: &str, folder: &Location) -> Result<Scenario, Text> {
    let Some(file) = locate(name, folder) else { return Scenario::named(trade, name) };
    let game = load(&file).map_err(first_fault)?;
    match game.market() {
        Some(market) if market.scenario.trade == trade => Ok(market.scenario.clone()),
        _ => Scenario::named(trade, name).map_err(|_| text!("market-of-other-game", name = name, game = game.label())),
    }
}

/// The game of the market's file with which a scenario's line begins, if it does.
pub fn game_named_in(typed: &str, folder: &Location) -> Option<Result<AnyGame, Text>> {
    let first = typed.split(',').next().filter(|first| !first.contains('='))?;
    Some(load(&locate(first, folder)?).map_err(first_fault))
}
