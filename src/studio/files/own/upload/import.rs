//! Lays a batch out in memory, and goes through its folders.

use super::batch::{Batch, Uploaded, refusal};
use super::records;
use super::strategies::Strategies;
use super::summary::Summary;
use crate::base::storage::Location;
use crate::base::teams::TEAMS;
use crate::base::text::text;
use crate::base::{encoding, paths, yaml};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::free_name;
use crate::games::catalog::{self, HouseRules, game_file, market_file};
use crate::studio::versions;

/// Adds the batch to the user's folder. In a class, rules, hand-ins and results are the leader's, and stay out.
/// Of the user's files, only the `untouched` ones may be replaced.
pub fn import(batch: Batch, own: &Location, untouched: &[Location], is_in_class: bool) -> Summary {
    let mut summary = Summary { refusals: batch.refusals, ..Summary::default() };
    let root = Location::in_memory();
    let mut has_secrets = false;
    for file in batch.files {
        if is_secret(&file.path) {
            has_secrets = true;
        } else {
            lay_out(file, &root, &mut summary);
        }
    }
    if has_secrets {
        summary.notes.push(text!("upload-without-keys"));
    }
    let mut import =
        Import { root: root.clone(), own: own.clone(), strategies: Strategies::of(own, untouched), summary };
    import.add_folder(&root, !is_in_class);
    import.summary
}

/// A class server keeps its keys there, and all teams' private work.
fn is_secret(path: &str) -> bool {
    path.contains(".playgraph/class/")
}

fn lay_out(Uploaded { path, bytes, modified }: Uploaded, root: &Location, summary: &mut Summary) {
    let mut file = root.join(&path);
    // What is chosen by itself is meant as a strategy, unless it is YAML of another kind.
    if !path.contains('/') && !file.is_yaml() {
        file = root.join(format!("{}.yaml", file.yaml_stem().unwrap_or(file.stem())));
    } else if !path.contains('/')
        && let Some(folder) = folder_for(&bytes, root)
    {
        file = folder.join(file.file_name());
    }
    if file.exists() {
        let numbered = |stem: &str| file.with_file_name(&format!("{stem}.{}", file.extension().unwrap_or_default()));
        file = numbered(&free_name(&file.stem(), |stem| numbered(stem).exists()));
    }
    match file.write(bytes) {
        Ok(()) => drop(file.set_modified(modified.unwrap_or(root.now()))),
        Err(problem) => summary.refusals.push(refusal(&path, problem.message)),
    }
    summary.paths.insert(file, path);
}

/// A block, a game, a market or a lesson that is chosen by itself belongs in a folder.
fn folder_for(bytes: &[u8], root: &Location) -> Option<Location> {
    let top = yaml::parse("", &encoding::text_of(bytes).ok()?).ok()?;
    if top.has_key("nodes") {
        None
    } else if top.has_key("script") || top.has_key("graph") {
        Some(BlockLibrary::folder_in(root))
    } else if game_file::is_game(&top) {
        Some(root.join(game_file::FOLDER))
    } else if market_file::is_market(&top) {
        Some(root.join(market_file::FOLDER))
    } else {
        top.has_key("goal").then(|| root.join("lessons"))
    }
}

struct Import {
    root: Location,
    own: Location,
    strategies: Strategies,
    summary: Summary,
}

impl Import {
    /// Any folder may be a workshop, since zips have one folder on top, or several, or none.
    fn add_folder(&mut self, folder: &Location, takes_records: bool) {
        let (mut strategies, mut plans, mut folders) = (Vec::new(), Vec::new(), Vec::new());
        for entry in folder.entries().unwrap_or_default() {
            let is_plan = HouseRules::is_file(&entry) || catalog::is_tournament_file(&entry);
            // JSON reads as YAML too, and saved results have a tournament's keys.
            let came_as_yaml = self.summary.paths.get(&entry).is_some_and(paths::is_yaml);
            if entry.is_folder() {
                folders.push(entry);
            } else if is_plan && takes_records && (*folder != self.root || came_as_yaml) {
                plans.push(entry);
            } else if entry.yaml_stem().is_some() && (!is_plan || *folder == self.root) {
                strategies.push(entry);
            } else {
                self.summary.left_out.push(entry.file_name());
            }
        }
        let renamed = self.strategies.add(folder, &strategies, &mut self.summary);
        for plan in plans {
            records::add_plan(&plan, &renamed, &self.own, &mut self.summary);
        }
        for inner in folders {
            let name = inner.file_name();
            if inner == BlockLibrary::folder_in(folder) || name == versions::FOLDER {
                // They have come with the strategies.
            } else if !records::is_their_folder(&inner) {
                self.add_folder(&inner, takes_records && name != TEAMS);
            } else if takes_records || name == game_file::FOLDER {
                records::add_folder(&inner, &self.own, &mut self.summary);
            } else if !name.starts_with('.') {
                self.summary.left_out.push(format!("{name}/"));
            }
        }
    }
}
