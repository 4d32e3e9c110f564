//! The players to choose from.

use std::sync::Arc;

use crate::arena::tournament::{self, Candidate};
use crate::base::storage::Location;
use crate::base::text::{Text, printable, say};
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
        Text::new(["group-listed", "group-own", "group-hand-ins", "group-bundled", "group-engines"][self as usize])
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
            Ok(PlayerSpec::Random) => say!("about-random"),
            Ok(PlayerSpec::Perfect) => say!("about-perfect"),
            Ok(PlayerSpec::Mcts(simulations)) => say!("about-mcts", simulations = *simulations),
            Ok(PlayerSpec::Net(simulations, _)) => say!("about-net", simulations = *simulations),
            Ok(PlayerSpec::Graph(_)) if candidate.file == Self::UNSAVED => say!("about-unsaved"),
            Ok(PlayerSpec::Graph(strategy)) => match &strategy.source.origin {
                Origin::Bundled(_) => strategy.source.about().unwrap_or_default(),
                Origin::File(path) if group == Group::Own => printable(&path.file_name()),
                _ => printable(&candidate.file),
            },
        };
        Self {
            title: candidate.spec.as_ref().map_or_else(|_| printable(&candidate.file), PlayerSpec::name),
            about,
            group,
            candidate,
            is_edited: false,
        }
    }
}

/// The unsaved strategy, the folder's, the bundled ones and the engines, as far as they are for `game`.
/// Strategies with errors are in the list too, so that nobody wonders where they are.
/// Files are named from the class's folder, which `own` is or lies in.
pub fn roster(own: &Location, game: &AnyGame, edited: &Origin, unsaved: Option<Arc<Source>>) -> Vec<Listed> {
    let folder = &super::class_folder(own);
    let edited = unsaved.is_none().then(|| edited.identity());
    let origin = |candidate: &Candidate| Some(candidate.spec.as_ref().ok()?.checked()?.source.origin.identity());
    let listed = |(group, candidate)| Listed {
        is_edited: edited.is_some() && origin(&candidate) == edited,
        ..Listed::new(group, candidate)
    };

    let unsaved = unsaved.map(|source| {
        let title = source.document.name.clone();
        Listed {
            title,
            is_edited: true,
            ..Listed::new(Group::Own, Candidate::new(Listed::UNSAVED.to_owned(), Named::Bundled(source).spec()))
        }
    });
    let files = Candidate::files(&catalog::strategy_files(own).unwrap_or_default(), folder);
    let files = files.into_iter().map(|candidate| (Group::Own, candidate));
    let hand_ins = tournament::hand_ins(folder).into_iter().filter(|candidate| !candidate.is_skipped);
    let hand_ins = hand_ins.map(|candidate| (Group::HandIns, candidate));
    let bundled = catalog::bundled(game)
        .map(|source| (Group::Bundled, Candidate::new(source.label(), Named::Bundled(source.clone()).spec())));
    let engines = [PlayerSpec::Random]
        .into_iter()
        .chain(game.engines())
        .chain([PlayerSpec::Perfect])
        .map(|engine| (Group::Engines, Candidate::new(engine.name(), Ok(engine))));
    let nets = own.join(super::NETS).visible_entries().unwrap_or_default().into_iter().filter_map(|place| {
        let steps: Vec<_> = place.path_from(folder)?.iter().map(|step| step.to_string_lossy()).collect();
        let name = format!("net:10000:{}/net.safetensors", steps.join("/"));
        let catalog::Resolved::Player(net) = catalog::resolve(&name, folder).ok()? else { return None };
        Some((Group::Engines, Candidate::new(name, net.spec())))
    });
    let all = unsaved.into_iter().chain(files.chain(hand_ins).chain(bundled).chain(engines).chain(nets).map(listed));
    all.filter(|listed| listed.candidate.spec.as_ref().ok().is_none_or(|spec| game.players.admit(spec).is_ok()))
        .collect()
}
