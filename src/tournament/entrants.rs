//! Who takes part: loading, leaving out what cannot play, and naming the rest.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path};

use indexmap::IndexMap;

use super::Setup;
use crate::base::chance::Seed;
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::{Text, printable, text};
use crate::base::{limits, store};
use crate::catalog::{self, HouseRules, Named, Resolved};
use crate::player::Recipe;
use crate::strategy::Origin;

/// Someone who is listed to play.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// A path from the tournament's folder with `/` on every system, or a built-in player's name.
    pub file: String,
    pub recipe: Result<Recipe>,
    /// The folder, as the tournament names it, through which it is listed.
    pub folder: Option<String>,
}

impl Candidate {
    pub fn new(file: String, recipe: Result<Recipe>) -> Self {
        Self { file, recipe, folder: None }
    }

    /// One player, or all of a folder's. `locate` says where an unknown name was written.
    pub fn named(name: &str, folder: &Path, locate: impl Fn(Text) -> Problem) -> Vec<Self> {
        let lone = |file: String, recipe| vec![Self::new(file, recipe)];
        match catalog::resolve(name, folder) {
            Ok(Resolved::Player(Named::File(path))) => vec![Self::file(&path, folder)],
            Ok(Resolved::Player(Named::Engine(recipe))) => lone(recipe.name(), Ok(recipe)),
            Ok(Resolved::Player(Named::Bundled(source))) => lone(source.label(), Named::Bundled(source).recipe()),
            Ok(Resolved::Folder(inner)) => match catalog::strategy_files(&inner) {
                Ok(files) => files
                    .iter()
                    .map(|path| Self { folder: Some(name.to_owned()), ..Self::file(path, folder) })
                    .collect(),
                Err(problem) => lone(name.to_owned(), Err(problem.into())),
            },
            Err(message) => lone(name.to_owned(), Err(locate(message).into())),
        }
    }

    /// The player, if it loaded, can play the game and keeps the tournament's rules.
    pub fn admitted(&self, setup: &Setup) -> Result<Recipe> {
        let recipe = self.recipe.clone()?;
        setup.game.players.admit(&recipe).map_err(|message| Problem::error(&self.file, None, message))?;
        recipe.checked().map_or(Ok(()), |strategy| setup.rules.admit(strategy)).map(|()| recipe)
    }

    pub fn file(path: &Path, folder: &Path) -> Self {
        let steps = path.strip_prefix(folder).unwrap_or(path).components().filter(|step| *step != Component::CurDir);
        let steps: Vec<_> = steps
            .map(|step| if step == Component::RootDir { "".into() } else { step.as_os_str().to_string_lossy() })
            .collect();
        // A file from outside the workshop keeps the workshop's rules too.
        let keeps_rules = |recipe: Recipe| match recipe.checked().filter(|_| store::folder_of(path) != folder) {
            Some(strategy) => HouseRules::of_folder(folder)?.admit(strategy).map(|()| recipe),
            None => Ok(recipe),
        };
        Self::new(steps.join("/"), Named::File(path.to_owned()).recipe().and_then(keeps_rules))
    }
}

#[derive(Clone, Debug)]
pub struct Entrant {
    /// No two are equal.
    pub name: String,
    pub file: String,
    pub recipe: Recipe,
}

impl Entrant {
    /// Someone's own work, and not an engine or a bundled strategy.
    pub fn is_team(&self) -> bool {
        self.recipe.checked().is_some_and(|strategy| !matches!(strategy.source.origin, Origin::Bundled(_)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rejected {
    pub file: String,
    pub error: Error,
}

impl Rejected {
    /// Its first few problems, on one line. The first alone may be only a consequence.
    pub fn in_words(&self) -> String {
        self.causes().take(3).map(|cause| cause.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Its problems, without the folders that lead to the tournament on this machine.
    pub fn causes(&self) -> impl Iterator<Item = Problem> {
        self.error.problems.iter().map(|problem| {
            let file = problem.file.as_deref().map(Path::new);
            let short =
                |file: &Path| if file.ends_with(&self.file) { self.file.clone() } else { store::file_name(file) };
            Problem { file: file.map(short), ..problem.clone() }
        })
    }
}

#[derive(Clone, Debug)]
pub struct Lineup {
    /// By name and then by file, so that the order of entry decides nothing.
    pub entrants: Vec<Entrant>,
    pub rejected: Vec<Rejected>,
    pub warnings: Vec<Text>,
}

impl Lineup {
    pub fn new(setup: &Setup, candidates: Vec<Candidate>) -> Self {
        let (mut entrants, mut rejected) = (Vec::new(), Vec::new());
        for candidate in candidates {
            let (admitted, file) = (candidate.admitted(setup), candidate.file);
            match admitted {
                Ok(recipe) => entrants.push(Entrant { name: recipe.name(), file, recipe }),
                Err(error) => rejected.push(Rejected { file, error }),
            }
        }
        entrants.sort_by(|a, b| (&a.name, &a.file).cmp(&(&b.name, &b.file)));
        rejected.sort_by(|a, b| a.file.cmp(&b.file));
        tell_apart(&mut entrants);
        Self { warnings: twins(&entrants).into_iter().chain(borrowings(&entrants)).collect(), entrants, rejected }
    }

    /// Says why this tournament cannot be played, if it cannot.
    pub fn check_playable(&self, setup: &Setup) -> Result<(), Text> {
        match self.entrants.len() {
            _ if setup.opening > setup.longest_opening() => {
                Err(text!("opening-too-long", most = setup.longest_opening()))
            }
            0 => Err(text!("no-entrants")),
            1 => Err(text!("one-entrant", name = &self.entrants[0].name)),
            count if count > limits::ENTRANTS => Err(text!("too-many-entrants", limit = limits::ENTRANTS)),
            count if setup.planned_games(count) > limits::GAMES => {
                Err(text!("too-many-games", games = setup.planned_games(count)))
            }
            _ => Ok(()),
        }
    }
}

/// Equal names get their file as a suffix, and a number if that is equal too.
fn tell_apart(entrants: &mut [Entrant]) {
    for group in entrants.chunk_by_mut(|a, b| a.name == b.name) {
        let files: HashSet<String> = group.iter().map(|entrant| entrant.file.clone()).collect();
        let short = |file: &str| store::file_name(Path::new(file));
        let needs_path = files.iter().map(|file| short(file)).collect::<HashSet<_>>().len() < files.len();
        for entrant in group.iter_mut().filter(|_| files.len() > 1) {
            let file = if needs_path { entrant.file.clone() } else { short(&entrant.file) };
            entrant.name = format!("{} ({})", entrant.name, printable(&file));
        }
    }
    let given: HashSet<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    let mut taken = HashSet::new();
    for entrant in entrants {
        if !taken.insert(entrant.name.clone()) {
            let mut numbered = (2..).map(|number| format!("{} ({number})", entrant.name));
            entrant.name =
                numbered.find(|name| !given.contains(name) && taken.insert(name.clone())).unwrap_or_default();
        }
    }
}

/// Different files that play alike, whatever their names and layouts.
fn twins(entrants: &[Entrant]) -> Option<Text> {
    let mut alike: IndexMap<Seed, Vec<&Entrant>> = IndexMap::new();
    for (entrant, strategy) in entrants.iter().filter_map(|entrant| Some((entrant, entrant.recipe.checked()?))) {
        alike.entry(strategy.fingerprint()).or_default().push(entrant);
    }
    let groups = alike.values().filter(|group| group.iter().any(|entrant| entrant.file != group[0].file));
    let names =
        |group: &Vec<&Entrant>| group.iter().map(|entrant| entrant.name.as_str()).collect::<Vec<_>>().join(" & ");
    let groups: Vec<String> = groups.map(names).collect();
    (!groups.is_empty()).then(|| text!("identical", names = groups.join(" · ")))
}

/// A file that uses another entrant's file changes whenever that team edits theirs.
fn borrowings(entrants: &[Entrant]) -> Vec<Text> {
    let strategies = || entrants.iter().filter_map(|entrant| Some((entrant, entrant.recipe.checked()?)));
    let files = strategies().filter(|(_, strategy)| matches!(strategy.source.origin, Origin::File(_)));
    let owners: HashMap<Origin, &Entrant> =
        files.map(|(entrant, strategy)| (strategy.source.origin.identity(), entrant)).collect();
    let mut warnings = Vec::new();
    for (user, strategy) in strategies() {
        let used = strategy
            .graphs
            .iter()
            .filter(|graph| graph.part.is_none() && graph.source.origin != strategy.source.origin);
        for owner in used.filter_map(|graph| owners.get(&graph.source.origin.identity())) {
            warnings.push(text!("uses-other-entrant", name = &user.name, other = &owner.name, file = &owner.file));
        }
    }
    warnings
}
