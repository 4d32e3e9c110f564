//! The blocks that a strategy can use: the bundled ones, those in the `blocks` folder beside it,
//! and those that it carries in its own file.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;

use super::block::{Body, Declaration};
use super::category::Category;
use super::read;
use super::terms::Terms;
use crate::base::problem::{Error, Problem, Result};
use crate::base::spelling::canonical;
use crate::base::storage::{Location, Shared};
use crate::base::text::text;
use crate::base::{paths, teams, yaml};
use crate::engine::strategy::Source;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/blocks");

#[derive(Clone, Debug, Default)]
pub struct BlockLibrary {
    /// In the palette's order.
    sound: IndexMap<String, Arc<Declaration>>,
    broken: BTreeMap<String, Error>,
    /// In which its blocks read on a canvas.
    pub terms: Terms,
}

impl BlockLibrary {
    pub fn bundled() -> &'static Self {
        static LIBRARY: LazyLock<BlockLibrary> = LazyLock::new(|| {
            let mut library = BlockLibrary::default();
            for category in Category::ALL {
                for file in FILES.get_dir(category.name()).into_iter().flat_map(Dir::files) {
                    let name = paths::stem(file.path());
                    let root = yaml::parse(&name, file.contents_utf8().unwrap_or_default()).map_err(Error::from);
                    let declaration = root.and_then(|root| read::bundled(&name, category, &root));
                    library.sound.insert(name, Arc::new(declaration.expect("a bundled block is valid")));
                }
            }
            library.sound.sort_by_cached_key(|_, declaration| (declaration.category, declaration.order));
            library
        });
        &LIBRARY
    }

    /// Where the home-made blocks of a folder's strategies lie.
    pub fn folder_in(folder: &Location) -> Location {
        folder.join("blocks")
    }

    /// The bundled blocks, and those that a class's leader shares with `folder`. A team could not mend a broken one.
    pub fn shared_with(folder: &Location) -> Self {
        let mut library = Self::bundled().clone();
        for file in folder.storage().shared_files(Shared::Blocks) {
            library.add(&file.name, &paths::stem(&file.name), yaml::parse(&file.name, &file.content).as_ref());
        }
        library.broken.clear();
        library
    }

    /// The bundled blocks, and the home-made ones for the strategies in `folder`. A team also has its workshop's.
    pub fn of_folder(folder: &Location) -> Self {
        let mut library = Self::shared_with(folder);
        let folders = teams::workshop_above(folder).into_iter().chain([folder.to_owned()]);
        for path in folders.flat_map(|folder| Self::folder_in(&folder).yaml_files().unwrap_or_default()) {
            let file = path.to_string();
            let root = path.read_text().and_then(|content| yaml::parse(&file, &content));
            library.add(&file, &path.stem(), root.as_ref());
        }
        library
    }

    /// Adds the blocks that a strategy carries, which win over the folder's.
    pub fn with_those_of(mut self, source: &Source) -> Self {
        for (name, root) in source.document.blocks.iter().take(crate::base::limits::HOME_MADE_BLOCKS) {
            self.add(&source.label(), name, Ok(root));
        }
        self
    }

    /// A home-made block never replaces one of the first release, or no strategy would mean the same everywhere.
    /// It does replace one that was bundled later, or that release would change strategies made before it.
    pub fn is_reserved(name: &str) -> bool {
        include_str!("reserved.txt").lines().any(|reserved| reserved == name)
    }

    fn add(&mut self, file: &str, name: &str, root: Result<&yaml::Node, &Problem>) {
        let name = canonical(name);
        if Self::is_reserved(&name) {
            return;
        }
        match root.map_err(|problem| problem.clone().into()).and_then(|root| read::home_made(file, &name, root)) {
            Ok(declaration) => {
                self.broken.remove(&name);
                self.sound.insert(name, Arc::new(declaration));
            }
            Err(error) => {
                self.sound.shift_remove(&name);
                self.broken.insert(name, error);
            }
        }
    }

    /// Checks the text of a home-made block's file.
    pub fn check_home_made(file: &str, name: &str, content: &str) -> Result<()> {
        if Self::is_reserved(&canonical(name)) {
            return Err(Problem::error(file, None, text!("block-name-taken", name = name)).into());
        }
        read::home_made(file, name, &yaml::parse(file, content)?).map(drop)
    }

    /// The file of a scripted block, to make a home-made one from.
    pub fn script_file(&self, name: &str) -> Option<String> {
        let Body::Script { home_made, .. } = &self.get(name)?.body else { return None };
        let bundled = || {
            let lines = FILES
                .get_file(format!("{}/{name}.yaml", Category::Extra.name()))?
                .contents_utf8()?
                .split_inclusive('\n');
            Some(lines.filter(|line| !line.starts_with("order:") && !line.starts_with("hidden-with:")).collect())
        };
        home_made.as_ref().map(yaml::write::to_string).or_else(bundled)
    }

    pub fn get(&self, name: &str) -> Option<&Arc<Declaration>> {
        self.sound.get(name)
    }

    /// Whether it has a sound block of this name that is not the bundled one.
    pub fn has_home_made(&self, name: &str) -> bool {
        self.get(name).is_some_and(|block| matches!(block.body, Body::Script { home_made: Some(_), .. }))
    }

    /// Why a home-made block of this name could not be read.
    pub fn fault(&self, name: &str) -> Option<&Error> {
        self.broken.get(name)
    }

    pub fn broken_names(&self) -> impl Iterator<Item = &String> {
        self.broken.keys()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Declaration>> {
        self.sound.values()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sound.keys().map(String::as_str)
    }
}
