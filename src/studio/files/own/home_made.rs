//! The user's home-made blocks, and what depends on each.

use std::sync::Arc;

use super::list;
use crate::base::problem::Problem;
use crate::base::spelling::canonical;
use crate::base::storage::Location;
use crate::base::yaml;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Graph, Origin, Source};
use crate::games::catalog::{self, HouseRules};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeMade {
    pub name: String,
    /// Its own, or that of the strategy that carries it.
    file: Location,
    pub is_inside_strategy: bool,
}

/// What deleting a block would do.
#[derive(PartialEq)]
pub struct Loss {
    /// Its file's text. It is empty if that cannot be read.
    pub content: String,
    /// The names of the strategies that use it, themselves or through another.
    pub users: Vec<String>,
    /// They would go on with another block of the same name.
    pub has_replacement: bool,
}

/// The folder's, and then those inside the open strategy. A lesson needs those that it has brought.
pub fn all(folder: &Location, open: Option<&Location>) -> Vec<HomeMade> {
    let mut all = Vec::new();
    for file in BlockLibrary::folder_in(folder).yaml_files().unwrap_or_default() {
        all.push(HomeMade { name: canonical(&file.stem()), file, is_inside_strategy: false });
    }
    if let Some(file) = open.filter(|file| !list::is_lesson(file))
        && let Ok(source) = Source::load(file)
    {
        let inside = |name: &String| HomeMade { name: name.clone(), file: file.clone(), is_inside_strategy: true };
        all.extend(source.document.blocks.keys().map(inside));
    }
    all
}

impl HomeMade {
    /// `None` if it is gone. `unsaved` is work in the editor that has no file yet.
    pub fn loss(&self, folder: &Location, unsaved: Option<Arc<Source>>) -> Option<Loss> {
        let (content, others) = if self.is_inside_strategy {
            let content = yaml::write::to_string(Source::load(&self.file).ok()?.document.blocks.get(&self.name)?);
            (content, BlockLibrary::of_folder(folder))
        } else {
            (self.file.exists().then(|| self.file.read_text().unwrap_or_default())?, BlockLibrary::shared_with(folder))
        };
        let stored = list::all(folder).into_iter().filter_map(|stored| stored.source.ok());
        let mut users = Vec::new();
        for source in stored.chain(unsaved).filter(|source| self.is_needed_by(source)) {
            if !users.contains(&source.document.name) {
                users.push(source.document.name.clone());
            }
        }
        Some(Loss { content, users, has_replacement: others.get(&canonical(&self.name)).is_some() })
    }

    fn is_needed_by(&self, source: &Arc<Source>) -> bool {
        // A strategy with errors has no checked graphs, and a loose block counts too.
        if source.document.graphs().any(|(_, graph)| self.is_in(graph, source)) {
            return true;
        }
        let Some(checked) = catalog::check(source.clone()).checked else { return false };
        checked.graphs.iter().any(|used| {
            used.source.document.graph(used.part.as_deref()).is_some_and(|graph| self.is_in(graph, &used.source))
        })
    }

    /// A block inside a strategy comes before the folder's of that name.
    fn is_in(&self, graph: &Graph, source: &Source) -> bool {
        let name = canonical(&self.name);
        let means_this = if self.is_inside_strategy {
            source.origin == Origin::File(self.file.clone())
        } else {
            source.origin.folder().is_some() && !source.document.blocks.keys().any(|own| canonical(own) == name)
        };
        means_this && graph.nodes.values().any(|node| canonical(&node.block) == name)
    }

    pub fn delete(&self, folder: &Location, loss: &Loss) -> Result<(), Problem> {
        if self.is_inside_strategy {
            let mut document = Arc::unwrap_or_clone(Source::load(&self.file)?.document);
            document.blocks.shift_remove(&self.name);
            return list::write(&self.file, &document).map(drop);
        }
        // Rules that forbid an unknown block could not be read.
        if let Ok(mut rules) = HouseRules::of_folder(folder)
            && rules.forbid.contains(&self.name)
            && !loss.has_replacement
        {
            rules.forbid.retain(|name| *name != self.name);
            rules.save(&folder.join(HouseRules::FILE))?;
        }
        self.file.remove_file().map_err(|error| Problem::cannot_write(&self.file, &error))
    }
}
