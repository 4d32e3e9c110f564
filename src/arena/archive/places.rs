//! Where results folders lie.

use std::path::{Path, PathBuf};

use super::Summary;
use super::games::GAMES;
use super::saved::TOURNAMENT;
use crate::arena::tournament::{Lineup, Setup};
use crate::base::store;

/// Where a workshop folder keeps the results of the tournaments run in the window.
const RESULTS_FOLDER: &str = "results";

pub fn results_folder(workshop: &Path) -> PathBuf {
    workshop.join(RESULTS_FOLDER)
}

/// The results folder that `path` is, or that it is one of the files of.
pub fn results_of(path: &Path) -> Option<&Path> {
    let folder = if path.is_dir() { path } else { store::folder_of(path) };
    (folder.join(TOURNAMENT).is_file() && !store::is_yaml(path)).then_some(folder)
}

/// The folder whose list of saved tournaments holds this one.
pub fn workshop_of(results: &Path) -> &Path {
    let above = store::folder_of(results);
    if above.ends_with(RESULTS_FOLDER) { store::folder_of(above) } else { above }
}

/// The results folders in a workshop folder and in its `results`, by their names. Damaged ones are among them.
pub fn results_in(workshop: &Path) -> Vec<PathBuf> {
    let places = [workshop.to_owned(), results_folder(workshop)];
    let folders = places.iter().flat_map(|place| store::visible_entries(place).unwrap_or_default());
    folders.filter(|folder| folder.join(TOURNAMENT).is_file()).collect()
}

/// The workshop's folder for this very tournament: one that it has and this user may add to, or else a new one.
pub fn place_for(workshop: &Path, setup: &Setup, lineup: &Lineup) -> PathBuf {
    let can_go_on = |folder: &PathBuf| {
        let is_same = |saved: Summary| saved.is_of(setup, lineup) && saved.change_of_rules(setup, lineup).is_none();
        Summary::load(folder).is_ok_and(is_same) && !store::is_protected(&folder.join(GAMES))
    };
    let folders = store::visible_entries(&results_folder(workshop)).unwrap_or_default();
    folders.into_iter().find(can_go_on).unwrap_or_else(|| next_place(workshop, setup))
}

/// A folder that is not there yet, with the next number.
pub fn next_place(workshop: &Path, setup: &Setup) -> PathBuf {
    let all = results_folder(workshop);
    let folders = store::visible_entries(&all).unwrap_or_default();
    let numbers = folders.iter().filter_map(|folder| store::file_name(folder).split('-').next()?.parse::<u32>().ok());
    all.join(format!("{:03}-{}", u64::from(numbers.max().unwrap_or(0)) + 1, store::safe_stem(&setup.name)))
}
