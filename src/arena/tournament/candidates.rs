//! Who is listed to play: loading the names, files and folders of a tournament.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::setup::Setup;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::{limits, teams};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::{self, HouseRules, Loader, Named, Resolved, Trial};

/// Where a workshop keeps the strategies that teams hand in.
pub const HAND_INS: &str = "hand-ins";

/// More than can play, since some may be broken. Past it, nothing is loaded.
const MOST_LISTED: usize = 4 * limits::ENTRANTS;

/// Someone who is listed to play.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// A path from the tournament's folder with `/` on every system, or a built-in player's name.
    pub file: String,
    pub spec: Result<PlayerSpec>,
    /// The folder, as the tournament names it, through which it is listed.
    pub folder: Option<String>,
    /// It only lies in that folder, and is no entry. `spec` says why.
    pub is_skipped: bool,
    /// The rules of the folders that it lies in and is listed in.
    pub(super) rules: HouseRules,
}

impl Candidate {
    pub fn new(file: String, spec: Result<PlayerSpec>) -> Self {
        Self { file, spec, folder: None, is_skipped: false, rules: HouseRules::default() }
    }

    /// One player, or all of a folder's. `locate` says where an unknown name was written.
    pub fn named(name: &str, folder: &Location, locate: impl Fn(Text) -> Problem) -> Vec<Self> {
        let mut list = CandidateList::new(folder);
        match list.add(name, locate) {
            Ok(()) => list.finish(),
            Err(cause) => vec![Self::new(name.to_owned(), Err(Problem::error(name, None, cause).into()))],
        }
    }

    /// Their paths count from `folder`, whose rules they keep.
    pub fn files(paths: &[Location], folder: &Location) -> Vec<Self> {
        let mut list = CandidateList::new(folder);
        paths.iter().map(|path| list.file(path, folder)).collect()
    }

    /// The same one, to be listed as left out.
    pub fn left_out(&self, reason: Text) -> Self {
        Self { spec: Err(Problem::error(&self.file, None, reason).into()), ..self.clone() }
    }

    /// The player, if it loaded, can play the game and keeps the tournament's rules.
    pub fn admitted(&self, setup: &Setup) -> Result<PlayerSpec> {
        let spec = self.spec.clone()?;
        setup.game.players.admit(&spec).map_err(|message| Problem::error(&self.file, None, message))?;
        spec.checked().map_or(Ok(()), |strategy| setup.rules.admit(strategy)).map(|()| spec)
    }

    /// Says how much it has of a forbidden strategy, if that is much.
    pub fn near_copy(&self, setup: &Setup, trial: &Trial) -> Option<Text> {
        self.rules.clone().and(&setup.rules).near_copy(self.spec.as_ref().ok()?.checked()?, trial)
    }

    /// The files that its strategy uses, without its own.
    fn used_files(&self) -> Vec<Origin> {
        let Some(strategy) = self.spec.as_ref().ok().and_then(PlayerSpec::checked) else { return Vec::new() };
        let origins = strategy.graphs.iter().map(|graph| &graph.source.origin);
        origins.filter(|origin| **origin != strategy.source.origin).map(Origin::identity).collect()
    }
}

/// All that lies in a workshop's folder for hand-ins, if it has one.
pub fn hand_ins(workshop: &Location) -> Vec<Candidate> {
    if workshop.join(HAND_INS).is_folder() { Candidate::named(HAND_INS, workshop, Problem::from) } else { Vec::new() }
}

/// Whether playgraph keeps something other than entries in this folder.
pub fn is_own_folder(folder: &Location) -> bool {
    let name = folder.file_name();
    ["blocks", "lessons", "examples", "versions", "solved", "prints", "nets", "markets"].contains(&name.as_str())
        || (name == teams::TEAMS && folder.with_file_name(HAND_INS).is_folder())
}

/// The candidates of one tournament, as they are loaded.
pub(super) struct CandidateList<'a> {
    /// The tournament's.
    folder: &'a Location,
    loader: Loader,
    listed: usize,
    /// Each with whether it was asked for: by its name, or as a strategy in a named folder itself.
    found: Vec<(Candidate, bool)>,
}

impl<'a> CandidateList<'a> {
    pub fn new(folder: &'a Location) -> Self {
        Self { folder, loader: Loader::default(), listed: 0, found: Vec::new() }
    }

    /// Fails only if that makes too many.
    pub fn add(&mut self, name: &str, locate: impl Fn(Text) -> Problem) -> Result<(), Text> {
        self.count(1)?;
        let candidate = match catalog::resolve(name, self.folder) {
            Ok(Resolved::Player(Named::File(path))) => self.file(&path, self.folder),
            Ok(Resolved::Player(Named::Engine(spec))) => Candidate::new(spec.name(), Ok(spec)),
            Ok(Resolved::Player(Named::Bundled(source))) => {
                Candidate::new(source.label(), Named::Bundled(source).spec())
            }
            Ok(Resolved::Folder(inner)) => match catalog::walk(&inner, is_own_folder) {
                Ok(contents) => return self.add_contents(name, &inner, contents),
                Err(problem) => Candidate::new(name.to_owned(), Err(problem.into())),
            },
            Err(message) => Candidate::new(name.to_owned(), Err(locate(message).into())),
        };
        self.found.push((candidate, true));
        Ok(())
    }

    /// All that lies in `folder`, which the tournament calls `name`. Fails only if that makes too many.
    pub fn add_contents(&mut self, name: &str, folder: &Location, contents: catalog::Contents) -> Result<(), Text> {
        self.count(contents.yaml_files.len())?;
        let mut skipped = contents.skipped;
        // Home-made blocks are read with the strategies that use them.
        skipped.retain(|(path, _)| !path.ends_with("blocks"));
        let mut loaded = Vec::new();
        for path in contents.yaml_files.into_iter().filter(|path| !HouseRules::is_file(path)) {
            let candidate = self.file(&path, folder);
            if candidate.spec.is_err() && catalog::market_file::is_file(&path) {
                continue;
            }
            if candidate.spec.is_ok() || !catalog::is_tournament_file(&path) {
                loaded.push((path, candidate));
            } else if self.label(&path).contains('/') {
                skipped.push((path, text!("skipped-tournament")));
            }
        }
        let parts = parts_of_entries(&loaded, folder);
        for (path, candidate) in loaded {
            if parts.contains(&path) {
                skipped.push((path, text!("skipped-part")));
            } else {
                let is_asked_for = path.parent().as_ref() == Some(folder);
                self.found.push((Candidate { folder: Some(name.to_owned()), ..candidate }, is_asked_for));
            }
        }
        for (path, reason) in skipped {
            let candidate = Candidate::new(self.label(&path), Err(Problem::with_file(&path, reason).into()));
            self.found.push((Candidate { folder: Some(name.to_owned()), is_skipped: true, ..candidate }, false));
        }
        self.count(0)
    }

    /// What was not asked for comes once at most, so that a tournament may name a folder and one inside it too.
    pub fn finish(self) -> Vec<Candidate> {
        let asked_for = self.found.iter().filter(|(_, is_asked_for)| *is_asked_for);
        let mut taken: HashSet<PathBuf> =
            asked_for.flat_map(|(candidate, _)| Path::new(&candidate.file).ancestors()).map(Path::to_owned).collect();
        let mut candidates = Vec::new();
        for (candidate, is_asked_for) in self.found {
            if is_asked_for || taken.insert(PathBuf::from(&candidate.file)) {
                candidates.push(candidate);
            }
        }
        candidates
    }

    fn count(&mut self, more: usize) -> Result<(), Text> {
        self.listed += more;
        if self.listed > MOST_LISTED || self.found.len() > catalog::MOST_ENTRIES {
            return Err(text!("too-many-entrants", limit = limits::ENTRANTS));
        }
        Ok(())
    }

    fn file(&mut self, path: &Location, listed_in: &Location) -> Candidate {
        match self.load(path, listed_in) {
            Ok((spec, rules)) => Candidate { rules, ..Candidate::new(self.label(path), Ok(spec)) },
            Err(error) => Candidate::new(self.label(path), Err(error)),
        }
    }

    /// House rules of its own do not free a file from those of the workshop.
    fn load(&mut self, path: &Location, listed_in: &Location) -> Result<(PlayerSpec, HouseRules)> {
        let strategy = self.loader.check(Arc::new(Source::load(path)?)).into_checked()?;
        let mut rules = HouseRules::default();
        for folder in [&path.folder(), listed_in, self.folder] {
            rules = rules.and(&self.loader.rules(folder)?);
        }
        rules.admit(&strategy)?;
        Ok((PlayerSpec::Graph(strategy), rules))
    }

    fn label(&self, path: &Location) -> String {
        let steps = path.path_from(self.folder).unwrap_or(path.path()).components();
        let steps: Vec<_> = steps
            .filter(|step| *step != Component::CurDir)
            .map(|step| if step == Component::RootDir { "".into() } else { step.as_os_str().to_string_lossy() })
            .collect();
        steps.join("/")
    }
}

/// An inner folder in which one strategy uses all the others is one team's, and has one entry. These are the others.
fn parts_of_entries(loaded: &[(Location, Candidate)], folder: &Location) -> HashSet<Location> {
    let mut by_folder: HashMap<Location, Vec<&(Location, Candidate)>> = HashMap::new();
    for one in
        loaded.iter().filter(|(path, candidate)| path.parent().as_ref() != Some(folder) && candidate.spec.is_ok())
    {
        by_folder.entry(one.0.folder()).or_default().push(one);
    }
    let mut parts = HashSet::new();
    for files in by_folder.values() {
        let used: HashSet<Origin> = files.iter().flat_map(|(_, candidate)| candidate.used_files()).collect();
        let paths = files.iter().map(|(path, _)| path);
        let helpers: Vec<&Location> = paths.filter(|path| used.contains(&Origin::File(path.identity()))).collect();
        if helpers.len() + 1 == files.len() {
            parts.extend(helpers.into_iter().cloned());
        }
    }
    parts
}
