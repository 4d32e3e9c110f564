//! Finds what `use-strategy` names: a part, else a file beside the user, else a bundled strategy.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use crate::base::problem::Problem;
use crate::base::spelling::canonical;
use crate::base::store;
use crate::strategy::{Origin, Source, bundled};

pub enum Found {
    /// By its place among the user's own parts.
    Part(usize),
    Other(Origin),
}

/// Names are matched against a folder's listing, never joined to a path. So they cannot
/// leave the folder, and they mean the same on file systems that ignore case.
#[derive(Default)]
pub struct Lookup {
    folders: HashMap<PathBuf, Listing>,
    tried: HashSet<Origin>,
}

#[derive(Default)]
struct Listing {
    by_stem: HashMap<String, PathBuf>,
    by_canonical_stem: HashMap<String, PathBuf>,
}

impl Lookup {
    pub fn find(&mut self, user: &Source, name: &str) -> Option<Found> {
        if let Some(index) = user.document.parts.get_index_of(name) {
            return Some(Found::Part(index));
        }
        let name = name.strip_suffix(".yaml").unwrap_or(name);
        let listing = self.listing(user);
        let file = |path: Option<&PathBuf>| path.cloned().map(Origin::File);
        let bundled = |stem: &str| bundled::all().contains_key(stem).then(|| Origin::Bundled(stem.to_owned()));
        // Another spelling counts only where the exact one names nothing.
        let found = file(listing.by_stem.get(name))
            .or_else(|| bundled(name))
            .or_else(|| file(listing.by_canonical_stem.get(&canonical(name))))
            .or_else(|| bundled(&canonical(name)));
        found.map(Found::Other)
    }

    /// The stems of the files beside `user`.
    pub fn neighbours(&mut self, user: &Source) -> Vec<String> {
        let mut stems: Vec<String> = self.listing(user).by_stem.keys().cloned().collect();
        stems.sort();
        stems
    }

    /// `None` the second time, so that a broken file is read and reported once.
    pub fn load(&mut self, origin: &Origin) -> Option<Result<Arc<Source>, Problem>> {
        match origin {
            _ if !self.tried.insert(origin.clone()) => None,
            Origin::Bundled(stem) => bundled::all().get(stem).cloned().map(Ok),
            Origin::File(path) => Some(Source::load(path).map(Arc::new)),
            Origin::Draft(_) => None,
        }
    }

    fn listing(&mut self, user: &Source) -> &Listing {
        let folder = user.origin.folder();
        self.folders.entry(folder.map(PathBuf::from).unwrap_or_default()).or_insert_with(|| {
            let mut listing = Listing::default();
            for path in folder.and_then(|folder| store::yaml_files(folder).ok()).unwrap_or_default() {
                let path = path.strip_prefix(".").map_or_else(|_| path.clone(), PathBuf::from);
                listing.by_canonical_stem.entry(canonical(&store::stem(&path))).or_insert_with(|| path.clone());
                listing.by_stem.entry(store::stem(&path)).or_insert(path);
            }
            listing
        })
    }
}
