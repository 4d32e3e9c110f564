//! What `check` says about one file.

use serde_json::{Value, json};

use crate::base::problem::{Problem, Severity};
use crate::base::text::{Text, say, text};
use crate::cli::terminal::lines;
use crate::games::catalog::{self, AnyGame};

pub struct FileReport {
    file: String,
    pub problems: Vec<Problem>,
    /// Those that it can play, if it is a strategy that loads.
    pub games: Vec<AnyGame>,
    /// Why it cannot play them all, though it says `game: any`.
    pub not_any_game: Option<Text>,
}

impl FileReport {
    pub fn new(file: &str, problems: Vec<Problem>) -> Self {
        Self { file: file.to_owned(), problems, games: Vec::new(), not_any_game: None }
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    pub fn other_games(&self) -> Vec<AnyGame> {
        catalog::usual_games().into_iter().filter(|game| !self.games.contains(game)).collect()
    }

    pub fn to_json(&self) -> Value {
        let list = |severity| self.of(severity).map(problem_json).collect::<Value>();
        json!({
            "file": self.file, "errors": list(Severity::Error), "warnings": list(Severity::Warning),
            "games": names(&self.games),
        })
    }

    /// The errors themselves follow on stderr.
    pub fn in_words(&self) -> String {
        let mut words = Vec::new();
        for problem in self.of(Severity::Warning) {
            words.push(format!("{}{}", problem.place(), text!("warning", message = problem.message.clone())));
        }
        if let Some(cause) = self.not_any_game.clone() {
            let games = names(&self.games).join(", ");
            let others = names(&self.other_games()).join(", ");
            words.push(say!("check-games", file = &self.file, games = games, others = others, cause = cause));
        }
        words.push(match (self.of(Severity::Error).count(), self.of(Severity::Warning).count()) {
            (0, 0) => say!("check-passed", file = &self.file),
            (0, count) => say!("check-warned", file = &self.file, count = count),
            (count, _) => say!("check-failed", file = &self.file, count = count),
        });
        lines(words)
    }

    fn of(&self, severity: Severity) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(move |problem| problem.severity == severity)
    }
}

fn problem_json(Problem { file, line, message, .. }: &Problem) -> Value {
    json!({"file": file, "line": line, "message": message.to_string()})
}

fn names(games: &[AnyGame]) -> Vec<&str> {
    games.iter().map(|game| game.name).collect()
}
