//! Tells the kinds of file in a folder apart.

use std::path::{Path, PathBuf};

use super::HouseRules;
use crate::base::problem::Problem;
use crate::base::{store, yaml};

/// Whether a file can be read, and has one of these keys at its top.
pub fn has_key(path: &Path, keys: &[&str]) -> bool {
    let root = store::read_text(path).and_then(|content| yaml::parse("", &content));
    root.is_ok_and(|root| keys.iter().any(|key| root.has_key(key)))
}

pub fn is_tournament_file(path: &Path) -> bool {
    has_key(path, &["players", "system"]) && !has_key(path, &["nodes"])
}

/// A folder's YAML files, but for its tournaments and house rules. Broken files stay in, to be reported.
pub fn strategy_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let is_strategy = |path: &PathBuf| {
        store::yaml_stem(path).is_some() && !path.is_dir() && !HouseRules::is_file(path) && !is_tournament_file(path)
    };
    Ok(store::visible_entries(folder)?.into_iter().filter(is_strategy).collect())
}
