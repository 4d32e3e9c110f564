//! Tells the kinds of file in a folder apart.

use super::house_rules::HouseRules;
use super::{game_file, market_file};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::yaml;
use crate::engine::strategy::bundled;

/// Whether a file can be read, and has one of these keys at its top.
pub fn has_key(path: &Location, keys: &[&str]) -> bool {
    let root = path.read_text().and_then(|content| yaml::parse("", &content));
    root.is_ok_and(|root| keys.iter().any(|key| root.has_key(key)))
}

pub fn is_tournament_file(path: &Location) -> bool {
    path.read_text().and_then(|content| yaml::parse("", &content)).is_ok_and(|root| is_tournament(&root))
}

fn is_tournament(root: &yaml::Node) -> bool {
    (root.has_key("players") || root.has_key("system")) && !root.has_key("nodes") && !game_file::is_game(root)
}

/// Any YAML file but a tournament, a game, a market or house rules. A broken one counts, so that it is reported.
pub fn is_strategy_file(path: &Location) -> bool {
    if path.yaml_stem().is_none() || path.is_folder() || HouseRules::is_file(path) {
        return false;
    }
    match path.read_text().and_then(|content| yaml::parse("", &content)) {
        Ok(root) => !is_tournament(&root) && !market_file::is_market(&root) && !game_file::is_game(&root),
        Err(_) => !path.folder().ends_with(game_file::FOLDER),
    }
}

pub fn strategy_files(folder: &Location) -> Result<Vec<Location>, Problem> {
    Ok(folder.visible_entries()?.into_iter().filter(is_strategy_file).collect())
}

/// A file of this stem would be no strategy, or would hide a bundled one.
pub fn is_reserved_stem(stem: &str) -> bool {
    ["house-rules", "tournament"].contains(&stem) || bundled::all().contains_key(stem)
}
