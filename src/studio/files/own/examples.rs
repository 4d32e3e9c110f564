//! The examples: the leader's, and the bundled ones.

use std::sync::Arc;

use crate::arena::workshop::EXAMPLES;
use crate::base::storage::{Location, Shared};
use crate::base::text::say;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Origin, Source, bundled};
use crate::games::catalog::{self, AnyGame};
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::request::Intent;
use crate::studio::view::{Gap, Group, column, heading, list_item, name_and_about, quiet};

impl Files {
    /// By its [`Source::label`].
    pub fn example(&self, label: &str) -> Option<Arc<Source>> {
        let shared = || leaders(&self.folder).into_iter().find(|source| source.label() == label);
        bundled::all().get(label).cloned().or_else(shared)
    }
}

/// Each with all that it uses inside. One with gaps or errors stays in, since mending it may be the task.
pub(super) fn leaders(folder: &Location) -> Vec<Arc<Source>> {
    // They may use one another and the leader's blocks, so they need a folder for a moment.
    let copy = Location::in_memory().join(EXAMPLES);
    for (kind, place) in [(Shared::Examples, copy.clone()), (Shared::Blocks, BlockLibrary::folder_in(&copy))] {
        for file in folder.storage().shared_files(kind) {
            let _ = place.join(file.name).write(file.content);
        }
    }
    let mut examples = Vec::new();
    for file in catalog::strategy_files(&copy).unwrap_or_default() {
        let Ok(source) = Source::load(&file).map(Arc::new) else { continue };
        let document = catalog::pack(&source).map_or_else(|_| source.document.clone(), Arc::new);
        examples.push(Arc::new(Source::new(Origin::Draft(folder.clone()), document)));
    }
    examples
}

pub(super) fn view<'a>(leaders: &[Arc<Source>], game: &AnyGame) -> Group<'a, Message> {
    let leaders: Vec<&Arc<Source>> = leaders.iter().filter(|source| catalog::plays(source, game)).collect();
    // A new workshop's examples are copies of bundled ones, and one of each will do.
    let is_among_leaders = |source: &Source| {
        leaders.iter().any(|own| own.document.name == source.document.name && own.document.main == source.document.main)
    };
    let others = catalog::bundled(game).filter(|source| !is_among_leaders(source));
    let mut content = column![quiet(say!("examples-about"))];
    if !leaders.is_empty() {
        content = content.push(heading(say!("examples-from-leader"))).push(list(leaders.iter().copied()));
        content = content.push(heading(say!("examples-more")));
    }
    content.push(list(others))
}

fn list<'a, 's>(examples: impl Iterator<Item = &'s Arc<Source>>) -> Group<'a, Message> {
    let items = examples.map(|source| {
        let words = name_and_about(&source.document.name, &source.about().unwrap_or_default());
        list_item(words, false, Message::Do(Intent::OpenBundled(source.clone())))
    });
    Group::column(items).gap(Gap::Zero)
}
