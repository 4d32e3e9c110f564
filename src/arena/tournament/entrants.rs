//! Who takes part: leaving out what cannot play, and naming the rest.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::{Candidate, Past, Setup, remarks};
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::{Text, printable, text};
use crate::base::{limits, name, paths};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::Origin;
use crate::games::catalog::Trial;

#[derive(Clone, Debug)]
pub struct Entrant {
    /// No two are equal.
    pub name: String,
    pub file: String,
    pub spec: PlayerSpec,
    pub past: Past,
}

impl Entrant {
    /// Someone's own work, and not an engine or a bundled strategy.
    pub fn is_team(&self) -> bool {
        self.spec.checked().is_some_and(|strategy| !matches!(strategy.source.origin, Origin::Bundled(_)))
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
                |file: &Path| if file.ends_with(&self.file) { self.file.clone() } else { paths::file_name(file) };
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
    /// Who is much like a forbidden strategy. It is for the leader alone, and so is in no saved results.
    pub near_copies: Vec<Text>,
}

impl Lineup {
    pub fn new(setup: &Setup, candidates: Vec<Candidate>) -> Self {
        let (mut entrants, mut rejected) = (Vec::new(), Vec::new());
        for candidate in candidates.iter().filter(|candidate| !candidate.is_skipped) {
            let (admitted, file) = (candidate.admitted(setup), candidate.file.clone());
            match admitted {
                Ok(spec) => entrants.push(Entrant { name: spec.name(), file, spec, past: Past::default() }),
                Err(error) => rejected.push(Rejected { file, error }),
            }
        }
        entrants.sort_by(|a, b| (&a.name, &a.file).cmp(&(&b.name, &b.file)));
        rejected.sort_by(|a, b| a.file.cmp(&b.file));
        let (mut warnings, mut near_copies) = (remarks::skipped_among(&candidates), Vec::new());
        // Too many will be refused, and that should be quick.
        if entrants.len() <= limits::ENTRANTS {
            tell_apart(&mut entrants);
            let trial = Trial::of(&setup.game);
            let listed: HashMap<&String, &Candidate> = candidates.iter().map(|one| (&one.file, one)).collect();
            for Entrant { name, file, .. } in &entrants {
                let near_copy = listed[file].near_copy(setup, &trial);
                near_copies.extend(near_copy.map(|message| text!("about-entrant", name = name, message = message)));
            }
            warnings.extend(remarks::twins(&entrants, &trial));
            warnings.extend(remarks::borrowings(&entrants));
        }
        Self { entrants, rejected, warnings, near_copies }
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

/// Names that look equal get their file as a suffix, and a number if that is equal too.
fn tell_apart(entrants: &mut [Entrant]) {
    let mut groups: HashMap<String, Vec<&mut Entrant>> = HashMap::new();
    for entrant in entrants.iter_mut() {
        groups.entry(name::tidy(&entrant.name)).or_default().push(entrant);
    }
    for group in groups.values_mut() {
        let files: HashSet<String> = group.iter().map(|entrant| entrant.file.clone()).collect();
        let short = |file: &str| paths::file_name(file);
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
