//! Finds what `use-strategy` names: a part, else a file beside the user or in its team's workshop, else a bundled strategy.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::known_games::KnownGames;
use crate::base::problem::Problem;
use crate::base::spelling::canonical;
use crate::base::storage::Location;
use crate::base::teams;
use crate::base::text::{Text, text};
use crate::engine::ability::GameProfile;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Origin, Source, bundled};

pub enum Found {
    /// By its place among the user's own parts.
    Part(usize),
    Other(Origin),
}

/// Names are matched against a folder's listing, never joined to a path. So they cannot
/// leave the folder, and they mean the same on file systems that ignore case.
#[derive(Default)]
pub struct Lookup {
    /// `None` is for a strategy that lies in no folder.
    folders: HashMap<Option<Location>, Listing>,
    libraries: HashMap<Option<Location>, Arc<BlockLibrary>>,
    games: HashMap<(Option<Location>, String), Result<GameProfile, Text>>,
}

#[derive(Default)]
struct Listing {
    by_stem: BTreeMap<String, Location>,
    by_canonical_stem: HashMap<String, Location>,
}

impl Lookup {
    pub fn find(&mut self, user: &Source, name: &str) -> Option<Found> {
        let parts = &user.document.parts;
        // Accents and blanks can be stored in several ways that look the same.
        let in_other_spelling = || {
            let wanted = (!name.is_ascii()).then(|| canonical(name))?;
            parts.keys().position(|key| canonical(key) == wanted)
        };
        if let Some(index) = parts.get_index_of(name).or_else(in_other_spelling) {
            return Some(Found::Part(index));
        }
        let name = name.strip_suffix(".yaml").unwrap_or(name);
        let listing = self.listing(user);
        let file = |path: Option<&Location>| path.cloned().map(Origin::File);
        let bundled = |stem: &str| bundled::all().contains_key(stem).then(|| Origin::Bundled(stem.to_owned()));
        // Another spelling counts only where the exact one names nothing.
        let found = file(listing.by_stem.get(name))
            .or_else(|| bundled(name))
            .or_else(|| file(listing.by_canonical_stem.get(&canonical(name))))
            .or_else(|| bundled(&canonical(name)));
        found.map(Found::Other)
    }

    /// The stems of the files beside `user`. Of a large folder, those that come next to `name` in the alphabet.
    pub fn neighbours(&mut self, user: &Source, name: &str) -> Vec<String> {
        const TO_EACH_SIDE: usize = 40;
        let stems = &self.listing(user).by_stem;
        let before = stems.range(..name.to_owned()).rev().take(TO_EACH_SIDE);
        let after = stems.range(name.to_owned()..).take(TO_EACH_SIDE);
        let mut stems: Vec<String> = before.chain(after).map(|(stem, _)| stem.clone()).collect();
        stems.sort();
        stems
    }

    pub fn load(origin: &Origin) -> Result<Arc<Source>, Problem> {
        match origin {
            Origin::File(path) => Source::load(path).map(Arc::new),
            Origin::Bundled(stem) if let Some(source) = bundled::all().get(stem) => Ok(source.clone()),
            _ => Err(text!("io-not-found").into()),
        }
    }

    /// The blocks that `user` can use.
    pub fn library(&mut self, user: &Source) -> Arc<BlockLibrary> {
        let folder = user.origin.folder();
        let read =
            || Arc::new(folder.as_ref().map_or_else(|| BlockLibrary::bundled().clone(), BlockLibrary::of_folder));
        let shared = self.libraries.entry(folder.clone()).or_insert_with(read);
        if user.document.blocks.is_empty() {
            shared.clone()
        } else {
            Arc::new(BlockLibrary::clone(shared).with_those_of(user))
        }
    }

    /// The game that a strategy in `folder` is for.
    pub(super) fn game(
        &mut self,
        document: &Document,
        folder: Option<Location>,
        games: &KnownGames,
    ) -> Result<GameProfile, Text> {
        if document.game_rules.is_some() {
            return games.profile_for(document, None);
        }
        let entry = self.games.entry((folder, document.game.clone()));
        entry.or_insert_with_key(|(folder, _)| games.profile_for(document, folder.as_ref())).clone()
    }

    fn listing(&mut self, user: &Source) -> &Listing {
        let folder = user.origin.folder();
        self.folders.entry(folder.clone()).or_insert_with(|| {
            let mut listing = Listing::default();
            let workshop = folder.as_ref().and_then(teams::workshop_above);
            let folders = folder.into_iter().chain(workshop);
            for path in folders.flat_map(|folder| folder.visible_entries().unwrap_or_default()) {
                let Some(stem) = path.yaml_stem() else { continue };
                if !path.is_file() {
                    continue;
                }
                let path = path.at(path.path().strip_prefix(".").unwrap_or(path.path()));
                listing.by_canonical_stem.entry(canonical(&stem)).or_insert_with(|| path.clone());
                listing.by_stem.entry(stem).or_insert(path);
            }
            listing
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{adding, file};

    #[test]
    fn a_team_finds_its_own_file_then_the_workshops_then_a_bundled_one() {
        let workshop = Location::in_memory();
        let write = |name: &str| file(&workshop, name, &adding(1));
        let user = Source::load(&write("teams/ants/ours.yaml")).unwrap();
        let found = |name: &str| match Lookup::default().find(&user, name) {
            Some(Found::Other(origin)) => Some(origin),
            _ => None,
        };
        write("tournament.yaml");
        write("teams/bees/theirs.yaml");
        assert_eq!([found("fox"), found("theirs")], [Some(Origin::Bundled("fox".to_owned())), None]);
        for name in ["fox.yaml", "teams/ants/fox.yaml"] {
            let path = write(name);
            assert_eq!(found("fox"), Some(Origin::File(path)));
        }
    }

    #[test]
    fn a_large_folder_offers_only_the_names_near_a_mistyped_one() {
        let folder = Location::in_memory();
        let paths: Vec<_> = (100..300).map(|team| file(&folder, &format!("team-{team}.yaml"), &adding(1))).collect();
        let stems = Lookup::default().neighbours(&Source::load(&paths[0]).unwrap(), "team-200x");
        assert!(stems.len() == 80 && stems.contains(&"team-200".to_owned()));
    }
}
