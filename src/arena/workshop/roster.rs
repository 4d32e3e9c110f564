//! The players to choose from.

use std::sync::Arc;

use super::folders::{NETS, class_folder};
use crate::arena::tournament::{self, Candidate};
use crate::base::face::Face;
use crate::base::storage::Location;
use crate::base::text::{Text, printable, say, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::{self, AnyGame, Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    /// Named by a tournament file.
    Listed,
    Own,
    HandIns,
    Bundled,
    Engines,
}

impl Group {
    pub fn title(self) -> Text {
        match self {
            Self::Listed => text!("group-listed"),
            Self::Own => text!("group-own"),
            Self::HandIns => text!("group-hand-ins"),
            Self::Bundled => text!("group-bundled"),
            Self::Engines => text!("group-engines"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub group: Group,
    /// Its `file` tells it from all others.
    pub candidate: Candidate,
    pub title: String,
    pub about: String,
    /// It is the strategy in the editor.
    pub is_edited: bool,
}

impl Listed {
    /// The `file` of the strategy in the editor, while that differs from any file.
    pub const UNSAVED: &str = "unsaved";

    pub fn new(group: Group, candidate: Candidate) -> Self {
        let about = match &candidate.spec {
            Err(error) => error.problems.first().map(|problem| problem.message.to_string()).unwrap_or_default(),
            Ok(PlayerSpec::Graph(_)) if candidate.file == Self::UNSAVED => say!("about-unsaved"),
            Ok(spec @ PlayerSpec::Graph(strategy)) => match &strategy.source.origin {
                Origin::Bundled(_) => spec.about(),
                Origin::File(_) if group == Group::Own => spec.about(),
                _ => printable(&candidate.file),
            },
            Ok(engine) => engine.about(),
        };
        Self {
            title: candidate.spec.as_ref().map_or_else(|_| printable(&candidate.file), PlayerSpec::title),
            about,
            group,
            candidate,
            is_edited: false,
        }
    }

    /// A strategy with errors has none.
    pub fn face(&self) -> Option<Face> {
        self.candidate.spec.as_ref().ok().map(PlayerSpec::face)
    }
}

/// The unsaved strategy, the folder's, the bundled ones and the engines, as far as they are for `game`.
/// Strategies with errors are in the list too, so that nobody wonders where they are.
/// Files are named from the class's folder, which `own` is or lies in.
pub fn roster(own: &Location, game: &AnyGame, edited: &Origin, unsaved: Option<Arc<Source>>) -> Vec<Listed> {
    let folder = &class_folder(own);
    let edited = unsaved.is_none().then(|| edited.identity());
    let origin = |candidate: &Candidate| Some(candidate.spec.as_ref().ok()?.checked()?.source.origin.identity());
    let listed = |group, candidate| Listed {
        is_edited: edited.is_some() && origin(&candidate) == edited,
        ..Listed::new(group, candidate)
    };

    let mut all = Vec::new();
    if let Some(source) = unsaved {
        let title = source.document.name.clone();
        let candidate = Candidate::new(Listed::UNSAVED.to_owned(), Named::Bundled(source).spec());
        all.push(Listed { title, is_edited: true, ..Listed::new(Group::Own, candidate) });
    }
    for candidate in Candidate::files(&catalog::strategy_files(own).unwrap_or_default(), folder) {
        all.push(listed(Group::Own, candidate));
    }
    tell_namesakes_apart(&mut all);
    for candidate in tournament::hand_ins(folder).into_iter().filter(|candidate| !candidate.is_skipped) {
        all.push(listed(Group::HandIns, candidate));
    }
    for source in catalog::bundled(game) {
        all.push(listed(Group::Bundled, Candidate::new(source.label(), Named::Bundled(source.clone()).spec())));
    }
    for engine in [PlayerSpec::Random].into_iter().chain(game.engines()).chain([PlayerSpec::Perfect]) {
        all.push(listed(Group::Engines, Candidate::new(engine.name(), Ok(engine))));
    }
    for net in own.join(NETS).visible_entries().unwrap_or_default() {
        let Some(candidate) = trained_net(&net, folder) else { continue };
        let title = say!("player-trained-net", name = printable(&net.file_name()));
        all.push(Listed { title, ..listed(Group::Engines, candidate) });
    }
    all.retain(|listed| listed.candidate.spec.as_ref().ok().is_none_or(|spec| game.players.admit(spec).is_ok()));
    all
}

/// Strategies with the same name show their files in place of their ideas.
fn tell_namesakes_apart(all: &mut [Listed]) {
    let titles: Vec<String> = all.iter().map(|listed| listed.title.clone()).collect();
    for listed in all.iter_mut().filter(|listed| listed.candidate.file != Listed::UNSAVED) {
        if titles.iter().filter(|title| **title == listed.title).count() > 1 {
            listed.about = printable(&listed.candidate.file);
        }
    }
}

/// The net that the Lab has trained in `place`, named from the class's `folder`.
fn trained_net(place: &Location, folder: &Location) -> Option<Candidate> {
    let steps: Vec<_> = place.path_from(folder)?.iter().map(|step| step.to_string_lossy()).collect();
    let name = format!("net:10000:{}/net.safetensors", steps.join("/"));
    let catalog::Resolved::Player(net) = catalog::resolve(&name, folder).ok()? else { return None };
    Some(Candidate::new(name, net.spec()))
}
