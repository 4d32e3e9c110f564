//! One who takes part, and one who is left out.

use std::path::Path;

use crate::base::chance::Seed;
use crate::base::face::Face;
use crate::base::paths;
use crate::base::problem::{Error, Problem};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Origin, uses_other_files};

#[derive(Clone, Debug)]
pub struct Entrant {
    /// No two are equal.
    pub name: String,
    pub file: String,
    pub spec: PlayerSpec,
    pub past: Past,
}

impl Entrant {
    /// What screens call it. A name that was changed to tell two apart stays.
    pub fn title(&self) -> String {
        if self.name == self.spec.name() { self.spec.title() } else { self.name.clone() }
    }

    pub fn face(&self) -> Face {
        self.spec.face()
    }

    /// Someone's own work, and not an engine or a bundled strategy.
    pub fn is_team(&self) -> bool {
        self.spec.checked().is_some_and(|strategy| !matches!(strategy.source.origin, Origin::Bundled(_)))
    }

    /// Whether its graph is a secret of a class server's team.
    pub fn is_private(&self) -> bool {
        self.spec.checked().is_some_and(|strategy| strategy.source.is_marked_private())
    }

    /// Whether a copy with all that it uses may hold a rival's graph. A file does not say whose it is, so any counts.
    pub fn may_hold_others_work(&self) -> bool {
        self.past.has_foreign_parts || self.spec.checked().is_some_and(|strategy| uses_other_files(&strategy.source))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rejected {
    pub file: String,
    pub error: Error,
    /// The present name of the team whose entry it is, where a class server knows that. It is never saved.
    pub team: Option<String>,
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

/// What sets an entrant of saved results apart: an earlier name, or earlier rules. A new one has the default.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// Once it is renamed: the seed of its pairing with each entrant, which grew from its former name.
    pub seeds: Vec<Seed>,
    pub today: Today,
    /// Its saved copy has parts that came, or may have come, from other files.
    pub has_foreign_parts: bool,
}

/// What today's rules make of a saved entrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Today {
    #[default]
    PlaysAsThen,
    MayPlayDifferently,
    /// It no longer passes the check. Its spec only stands in for it, and must never play.
    Refused,
}
