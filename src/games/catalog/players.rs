//! What a player's name stands for: an engine, a bundled strategy, or a file.

use std::sync::Arc;

use super::checking::check;
use super::house_rules::HouseRules;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::{canonical, with_hint};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::{limits, number};
use crate::engine::player::{NetFile, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Source, bundled};

pub const ENGINES: [&str; 4] = ["random", "mcts", "net", "perfect"];
const PLAIN_MCTS: u32 = 10_000;

#[derive(Clone, Debug)]
pub enum Named {
    Engine(PlayerSpec),
    Bundled(Arc<Source>),
    File(Location),
}

#[derive(Clone, Debug)]
pub enum Resolved {
    Player(Named),
    Folder(Location),
}

/// Paths count from `folder`. A bare name is an engine or a bundled strategy before it is a path.
pub fn resolve(name: &str, folder: &Location) -> Result<Resolved, Text> {
    let word = canonical(name);
    if let Some(engine) = engine_with(name, |path| read_net(&folder.join(path))) {
        return engine.map(|spec| Resolved::Player(Named::Engine(spec)));
    }
    if let Some(source) = bundled::all().get(&word) {
        return Ok(Resolved::Player(Named::Bundled(source.clone())));
    }
    let path = [name.to_owned(), name.replace('\\', "/"), format!("{name}.yaml")].map(|name| folder.join(name));
    let exact = path.iter().find(|path| path.exists()).cloned();
    let found = if name.is_empty() { None } else { exact.or_else(|| path.iter().find_map(Location::in_any_case)) };
    match found {
        Some(path) if path.is_folder() => Ok(Resolved::Folder(path)),
        Some(path) => Ok(Resolved::Player(Named::File(path))),
        None if path[0].is_yaml() || name.contains(['/', '\\']) => Ok(Resolved::Player(Named::File(path[0].clone()))),
        None => Err(with_hint(text!("unknown-player", name = name), name, bundled::stems().chain(ENGINES))),
    }
}

pub fn is_engine(name: &str) -> bool {
    engine_with(name, |_| Ok(Vec::new())).is_some()
}

/// `None` if the name is no engine's. `read` gives the bytes of the file in `net:N:FILE`.
pub fn engine_with(name: &str, read: impl FnOnce(&str) -> Result<Vec<u8>, Text>) -> Option<Result<PlayerSpec, Text>> {
    let parts: Vec<&str> = name.splitn(3, ':').map(str::trim).collect();
    let simulations = parts.get(1).map_or(Ok(PLAIN_MCTS), |count| {
        let count = number::parse_whole(count, 1, limits::SIMULATIONS.into());
        count.map(|count| count as u32).map_err(|cause| text!("bad-simulations", cause = cause))
    });
    Some(match (canonical(parts[0]).as_str(), &parts[1..]) {
        ("random", []) => Ok(PlayerSpec::Random),
        ("perfect", []) => Ok(PlayerSpec::Perfect),
        ("mcts", [] | [_]) => simulations.map(PlayerSpec::Mcts),
        ("net", [] | [_]) => simulations.map(|count| PlayerSpec::Net(count, None)),
        ("net", [_, path]) => simulations.and_then(|count| {
            let bytes = read(path).map_err(|cause| text!("in-field", field = *path, cause = cause))?;
            Ok(PlayerSpec::Net(count, Some(Arc::new(NetFile { path: (*path).to_owned(), bytes }))))
        }),
        _ => return None,
    })
}

fn read_net(path: &Location) -> Result<Vec<u8>, Text> {
    path.read_bytes().map_err(|problem| problem.message)
}

impl Named {
    /// The one player that `name` stands for. A path counts from `folder`.
    pub fn find(name: &str, folder: &Location) -> Result<Self> {
        match resolve(name, folder)? {
            Resolved::Player(named) => Ok(named),
            Resolved::Folder(path) => Err(Problem::with_file(&path, text!("io-is-folder")).into()),
        }
    }

    pub fn source(&self) -> Result<Arc<Source>, Problem> {
        match self {
            Self::Engine(spec) => Err(text!("engine-not-strategy", name = spec.name()).into()),
            Self::Bundled(source) => Ok(source.clone()),
            Self::File(path) => Source::load(path).map(Arc::new),
        }
    }

    pub fn checked(&self) -> Result<Arc<Checked>> {
        check(self.source()?).into_checked()
    }

    /// A strategy must keep the house rules of the folder that it is in.
    pub fn spec(&self) -> Result<PlayerSpec> {
        if let Self::Engine(spec) = self {
            return Ok(spec.clone());
        }
        let strategy = self.checked()?;
        if let Some(folder) = strategy.source.origin.folder() {
            HouseRules::of_folder(&folder)?.admit(&strategy)?;
        }
        Ok(PlayerSpec::Graph(strategy))
    }
}
