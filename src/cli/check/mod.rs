//! `playgraph check`

mod inspection;

use serde_json::{Value, json};

use super::arguments::Options;
use crate::base::problem::{Error, Problem, Result, Severity};
use crate::base::text::{Text, say, text};
use crate::games::catalog::{self, AnyGame};
use crate::native::disk;
use inspection::Inspection;

struct Verdict {
    file: String,
    problems: Vec<Problem>,
    /// Those that it can play, if it is a strategy that loads.
    games: Vec<AnyGame>,
    /// Why it cannot play them all, though it says `game: any`.
    not_any_game: Option<Text>,
}

pub fn run(names: &[String], options: &Options) -> Result<()> {
    let mut inspection = Inspection::default();
    let verdicts: Vec<Verdict> =
        names.iter().flat_map(|name| inspection.named(name, &disk::working_folder())).collect();
    options
        .answer(|| verdicts.iter().map(Verdict::json).collect(), || verdicts.iter().map(Verdict::words).collect())?;
    // A broken block's error also comes with each strategy that uses it.
    let mut said = std::collections::HashSet::new();
    let problems =
        verdicts.into_iter().flat_map(|verdict| verdict.problems).filter(|problem| said.insert(problem.to_string()));
    let error = Error::from(problems.collect::<Vec<_>>());
    if error.problems.is_empty() { Ok(()) } else { Err(error) }
}

impl Verdict {
    fn new(file: &str, problems: Vec<Problem>) -> Self {
        Self { file: file.to_owned(), problems, games: Vec::new(), not_any_game: None }
    }

    fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    fn of(&self, severity: Severity) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(move |problem| problem.severity == severity)
    }

    fn json(&self) -> Value {
        let list = |severity| -> Value {
            let entry = |Problem { file, line, message, .. }: &Problem| json!({"file": file, "line": line, "message": message.to_string()});
            self.of(severity).map(entry).collect()
        };
        let games: Vec<&str> = self.games.iter().map(|game| game.name).collect();
        json!({"file": self.file, "errors": list(Severity::Error), "warnings": list(Severity::Warning), "games": games})
    }

    /// The errors themselves follow on stderr.
    fn words(&self) -> String {
        let as_warning = |problem: &Problem| Problem {
            message: text!("warning", message = problem.message.clone()),
            ..problem.clone()
        };
        let warnings: String = self.of(Severity::Warning).map(|problem| format!("{}\n", as_warning(problem))).collect();
        let summary = match (self.of(Severity::Error).count(), self.of(Severity::Warning).count()) {
            (0, 0) => say!("check-passed", file = &self.file),
            (0, count) => say!("check-warned", file = &self.file, count = count),
            (count, _) => say!("check-failed", file = &self.file, count = count),
        };
        format!("{warnings}{}{summary}\n", self.games_in_words())
    }

    fn games_in_words(&self) -> String {
        let Some(cause) = self.not_any_game.clone() else { return String::new() };
        let [games, others] = [true, false].map(|plays| {
            let games = catalog::games().iter().filter(|game| self.games.contains(game) == plays);
            games.map(|game| game.name).collect::<Vec<_>>().join(", ")
        });
        say!("check-games", file = &self.file, games = games, others = others, cause = cause) + "\n"
    }
}
