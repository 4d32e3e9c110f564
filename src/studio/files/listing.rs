//! What the file browser finds to list.

use crate::arena::archive;
use crate::arena::workshop::{self, Team, Unsaved};
use crate::base::storage::Location;
use crate::base::text::{printable, say};
use crate::engine::strategy::Source;
use crate::games::catalog;
use crate::studio::request::Intent;

/// A line of a list. `T` says what it opens.
pub struct Item<T> {
    pub opens: T,
    pub name: String,
    pub about: String,
}

/// What a folder holds.
#[derive(Default)]
pub struct Listing {
    pub folders: Vec<Location>,
    pub strategies: Vec<Item<Location>>,
    /// Tournament files, workshops and saved results.
    pub tournaments: Vec<Item<Location>>,
}

impl Listing {
    pub fn of_folders(folder: &Location) -> Self {
        let mut folders = folder.visible_entries().unwrap_or_default();
        folders.retain(Location::is_folder);
        Self { folders, ..Self::default() }
    }

    pub fn of_everything(folder: &Location) -> Self {
        let mut listing = Self::default();
        for path in folder.visible_entries().unwrap_or_default() {
            if is_tournament(&path) {
                listing.tournaments.push(tournament_item(path));
            } else if path.is_folder() {
                listing.folders.push(path);
            }
        }
        for path in catalog::strategy_files(folder).unwrap_or_default() {
            let name = match Source::load(&path) {
                Ok(source) => source.document.name.clone(),
                Err(problem) => problem.message.to_string(),
            };
            listing.strategies.push(Item { name, about: printable(&path.file_name()), opens: path });
        }
        listing
    }
}

fn is_tournament(path: &Location) -> bool {
    archive::results_of(path).as_ref() == Some(path)
        || workshop::is_set_up(path)
        || (path.is_yaml() && catalog::is_tournament_file(path))
}

fn tournament_item(path: Location) -> Item<Location> {
    if workshop::is_set_up(&path) {
        return Item { name: workshop::name_of(&path), about: say!("workshop"), opens: path };
    }
    let about = if path.is_folder() { say!("kind-results") } else { say!("kind-tournament") };
    Item { name: printable(&path.file_name()), about, opens: path }
}

/// What is listed with the folder `own`, though it is not in it: unsaved work from other computers, and for a team
/// its earlier strategies and the workshop's examples.
pub fn from_elsewhere(own: &Location) -> Vec<Item<Intent>> {
    let mut items = Vec::new();
    for unsaved in Unsaved::from_other_computers(own) {
        items.push(Item {
            opens: Intent::Recover(unsaved.path().clone()),
            name: unsaved.source.document.name.clone(),
            about: say!("unsaved-on", computer = unsaved.other_computer.clone().unwrap_or_default()),
        });
    }
    let Some(team) = Team::of(own) else { return items };
    let examples = catalog::strategy_files(&workshop::class_folder(own).join(workshop::EXAMPLES)).unwrap_or_default();
    for (paths, kind) in [(team.earlier_strategies(), say!("kind-earlier")), (examples, say!("kind-example"))] {
        for path in paths {
            let name = Source::load(&path).map_or_else(|_| path.stem(), |source| source.document.name.clone());
            items.push(Item { opens: Intent::OpenFile(path), name: printable(&name), about: kind.clone() });
        }
    }
    items
}
