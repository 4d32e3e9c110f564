//! Where results folders lie.

use super::games::GAMES;
use super::saved::TOURNAMENT;
use super::summary::Summary;
use crate::arena::tournament::{Lineup, Setup};
use crate::base::paths;
use crate::base::storage::Location;

/// Where a workshop folder keeps the results of the tournaments run in the window.
const RESULTS_FOLDER: &str = "results";

pub fn results_folder(workshop: &Location) -> Location {
    workshop.join(RESULTS_FOLDER)
}

/// The results folder that `path` is, or that it is one of the files of.
pub fn results_of(path: &Location) -> Option<Location> {
    let folder = if path.is_folder() { path.clone() } else { path.folder() };
    (folder.join(TOURNAMENT).is_file() && !path.is_yaml()).then_some(folder)
}

/// The folder whose list of saved tournaments holds this one.
pub fn workshop_of(results: &Location) -> Location {
    let above = results.folder();
    if above.ends_with(RESULTS_FOLDER) { above.folder() } else { above }
}

/// The results folders in a workshop folder and in its `results`, by their names. Damaged ones are among them.
pub fn results_in(workshop: &Location) -> Vec<Location> {
    let places = [workshop.to_owned(), results_folder(workshop)];
    let folders = places.iter().flat_map(|place| place.visible_entries().unwrap_or_default());
    folders.filter(|folder| folder.join(TOURNAMENT).is_file()).collect()
}

/// The workshop's folder for this very tournament: one that it has and this user may add to, or else a new one.
pub fn place_for(workshop: &Location, setup: &Setup, lineup: &Lineup) -> Location {
    let can_go_on = |folder: &Location| {
        let is_same = |saved: Summary| saved.is_of(setup, lineup) && saved.change_of_rules(setup, lineup).is_none();
        Summary::load(folder).is_ok_and(is_same) && !folder.join(GAMES).is_protected()
    };
    let folders = results_folder(workshop).visible_entries().unwrap_or_default();
    folders.into_iter().find(can_go_on).unwrap_or_else(|| next_place(workshop, setup))
}

/// A folder that is not there yet, with the next number.
pub fn next_place(workshop: &Location, setup: &Setup) -> Location {
    let all = results_folder(workshop);
    let folders = all.visible_entries().unwrap_or_default();
    let numbers = folders.iter().filter_map(|folder| folder.file_name().split('-').next()?.parse::<u32>().ok());
    all.join(format!("{:03}-{}", u64::from(numbers.max().unwrap_or(0)) + 1, paths::safe_stem(&setup.name)))
}
